-- The default of each of a table's columns, by its number. One without has '', and a dropped one NULL.
create or replace function meta.column_defaults(p_table oid)
returns text[] language plpgsql stable set search_path = pg_catalog, pg_temp
set timezone = 'UTC' set datestyle = 'ISO' set intervalstyle = 'postgres' -- These say how a constant is spelt.
as $$
begin
  return array(
    select case when not attisdropped then coalesce(pg_get_expr(adbin, adrelid), '') end
    from pg_attribute left join pg_attrdef on adrelid = attrelid and adnum = attnum
    where attrelid = p_table and attnum > 0 order by attnum);
end $$;
