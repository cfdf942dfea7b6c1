-- The columns in which two computations of a table must agree. Those that differ every time are left out: identities,
-- defaults such as a sequence, and what was set to the present. The column that dates the rows always counts.
create or replace function meta.compared_columns(
  p_table regclass, p_rows text, p_copy regclass, p_time_column text, p_time_zone text
) returns text[] language sql set search_path = pg_catalog, pg_temp as $$
  select coalesce(array_agg(a.attname::text order by a.attnum), '{}')
  from pg_attribute as a
  left join pg_attrdef as d on d.adrelid = a.attrelid and d.adnum = a.attnum
  cross join meta.default_varies(d.adbin) as varies
  where a.attrelid = p_table and case
    when a.attnum < 0 or a.attisdropped then false
    when a.attname = p_time_column then true
    when a.attidentity <> '' or varies = 'freely' then false
    when varies is not null and meta.is_set_to_default(a, p_rows, p_time_zone) then false
    when a.atttypid in ('timestamp'::regtype, 'timestamptz'::regtype)
      then not meta.is_set_to_present(a.attname, a.atttypid, p_rows, p_copy, p_time_zone)
    else true
  end
$$;
