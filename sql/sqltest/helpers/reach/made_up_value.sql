-- An expression for a column of the made-up row number n, which lies at the moment "at" of the day "day"; NULL to leave
-- the column out. Every other row has 1 in all its ids, so that rows join, and have a customer or an item in common.
create function test.made_up_value(p_column pg_attribute, p_site_id bigint, p_code text)
returns text language sql stable as $$
  select '(' || case
    when p_column.attname = 'site_id' then p_site_id::text
    -- The procedure may count only rows with, say, status = 'paid'.
    when t.typcategory in ('S', 'E') and wanted is not null then wanted
    when t.typcategory = 'B' then (p_code !~* format('\mnot\s+(\w+\.)?%1$s\M|\m%1$s\s*(=|is)\s*false', pattern))::text
    when t.oid = 'date'::regtype then 'day'
    when t.typcategory = 'D' then 'at'
    when t.typcategory = 'E' then format('enum_first(null::%s)', t.oid::regtype)
    when t.typname = 'uuid' then format('md5(%s::text)', id)
    when t.typcategory = 'S' or t.typcategory = 'N' and (is_key or p_column.attname ~ '(^|_)id$') then id
    when t.typcategory = 'N' then '1 + n * n % 7'
  end || ')::' || format_type(p_column.atttypid, p_column.atttypmod)
  from pg_type as t,
    regexp_replace(p_column.attname, '\W', '.', 'g') as pattern,
    substring(p_code from format('(?i)\m%s\s*(?:=|in\s*\()\s*(''[^'']*'')', pattern)) as wanted,
    lateral (select (meta.describe_table(p_column.attrelid)).key_columns = array[p_column.attname::text]) as k (is_key),
    lateral (select case when is_key then 'n' else '(case when n % 2 = 1 then 1 else n end)' end) as i (id)
  where t.oid = p_column.atttypid and p_column.attgenerated = ''
$$;
