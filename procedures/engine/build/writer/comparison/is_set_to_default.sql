-- Whether the query p_rows has a row with the value that a column's default gives in this transaction.
create or replace function meta.is_set_to_default(p_column pg_attribute, p_rows text, p_time_zone text)
returns boolean language plpgsql set search_path = pg_catalog, pg_temp
set timezone = 'UTC' -- Named here, so that the site's ends with the call.
as $$
declare
  v_type text := format_type(p_column.atttypid, p_column.atttypmod);
  v_value text;
  v_is_set boolean;
begin
  perform set_config('timezone', p_time_zone, true);
  execute format('select (%s)::%s::text', (
    select pg_get_expr(adbin, adrelid) from pg_attrdef where adrelid = p_column.attrelid and adnum = p_column.attnum),
    v_type)
  into v_value;
  -- Not every type has an =.
  execute format('select exists (select 1 from (%s) as r where r.%I::text = (%L::%s)::text)',
    p_rows, p_column.attname, v_value, v_type)
  into v_is_set;
  return v_is_set;
end $$;
