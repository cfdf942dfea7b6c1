-- The "from" item r for the changed rows of a watched table: those of the log entries $1, or else all those of p_part.
create or replace function meta.changed_rows_sql(p_table_name text, p_part regclass)
returns text language sql stable set search_path = pg_catalog, pg_temp as $$
  select coalesce(case when p_part is not null then meta.part_rows_sql(p_table_name, p_part) || ' as r' end,
    'unnest($1) with ordinality as entry, ' || meta.logged_rows_sql(p_table_name))
$$;
