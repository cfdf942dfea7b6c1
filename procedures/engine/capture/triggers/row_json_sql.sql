-- The expression for what a trigger logs of one row, or of an old and a new one: a JSON array, as text. It relies on no
-- search_path. Filling in a template costs a writer less than json_build_object does.
create or replace function meta.row_json_sql(p_table_name text, variadic p_rows text[])
returns text language sql stable set search_path = pg_catalog, pg_temp as $$
  select format('pg_catalog.format(%L, %s)',
    '[' || string_agg(o.template, ',' order by r.place) || ']', string_agg(o.arguments, ', ' order by r.place))
  from unnest(p_rows) with ordinality as r (name, place), lateral (
    select '{' || string_agg(replace(to_json(v.name)::text, '%', '%%') || ':%s', ',' order by v.name) || '}',
      string_agg(format($sql$coalesce(pg_catalog.to_json(%s), 'null')$sql$, v.exact), ', ' order by v.name)
    from meta.captured_values(p_table_name, r.name) as v) as o (template, arguments)
$$;
