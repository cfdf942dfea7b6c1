-- The start of a query for the values of some expressions in the rows r, whose "from" item follows.
create or replace function meta.values_sql(p_expressions text[], p_type text)
returns text language sql immutable set search_path = pg_catalog, pg_temp as $$
  select format(case count(*) when 1 then 'select %s from ' else 'select unnest(array[%s]) from ' end,
    string_agg(format('(%s)::%s', e, p_type), ', '))
  from unnest(p_expressions) as e
$$;
