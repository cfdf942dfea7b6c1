-- An expression that has the type of a table's column, in a form that can be compared and sorted. Some types, such as
-- json, xml and point, can be neither, so all but the plain ones go by their text.
create or replace function meta.comparable_sql(p_table regclass, p_column text, p_value text)
returns text language plpgsql stable set search_path = '' set plan_cache_mode = force_generic_plan as $$
begin
  return (
    select case when t.typcategory in ('B', 'D', 'E', 'N', 'S', 'T') or t.oid = any ('{jsonb,uuid}'::regtype[])
      then p_value else p_value || '::text' end
    from pg_attribute as a join pg_type as t on t.oid = a.atttypid
    where a.attrelid = p_table and a.attname = p_column::name);
end $$;
