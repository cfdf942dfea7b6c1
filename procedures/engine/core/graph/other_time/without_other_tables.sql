-- A task's code without the columns that it names as those of its other dependencies, as in o.day after "orders as o".
create or replace function meta.without_other_tables(p_code text, p_dependency meta.etl_dependency)
returns text language sql stable set search_path = pg_catalog, pg_temp as $$
  with qualifier as (
    select lower(q.name) as name, bool_or(d.table_name = p_dependency.table_name) as is_own
    from meta.etl_dependency as d,
      substring(d.table_name from '(\w+)"?$') as bare_name,
      regexp_matches(p_code, format('\m(%s)"?\s+(?:as\s+)?(\w+)', bare_name), 'gi') as found,
      unnest(found) as q (name)
    where d.task_code = p_dependency.task_code and bare_name is not null
    group by 1
  )
  select coalesce(regexp_replace(p_code, '\m(' || string_agg(name, '|') || ')\."?\w+', '', 'gi'), p_code)
  from qualifier where not is_own
$$;
