-- A foreign table's columns whose types round or cut a finer value, where other types refuse what they cannot hold.
-- exact_type would keep it whole.
create or replace function meta.rounding_columns(p_table regclass)
returns table (name text, type text, exact_type text)
language sql stable set search_path = pg_catalog, pg_temp as $$
  select attname, format_type(atttypid, atttypmod),
    case atttypid when 'date'::regtype then 'timestamp' when 'real'::regtype then 'numeric'
      else format_type(atttypid, null) end
  from pg_attribute
  where attrelid = p_table and attnum > 0
    and (atttypid = any ('{date,real}'::regtype[])
      or atttypid = any ('{numeric,timestamp,timestamptz,time,interval}'::regtype[]) and atttypmod <> -1)
  order by attnum
$$;
