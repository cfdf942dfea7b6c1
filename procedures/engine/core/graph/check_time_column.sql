-- Refuses a name, if one is given, that is no date or time column of a table.
create or replace function meta.check_time_column(p_table regclass, p_column text)
returns void language sql stable strict set search_path = pg_catalog, pg_temp as $$
  select meta.check_name('date or time column of ' || p_table, p_column, array(select meta.time_columns(p_table)))
$$;
