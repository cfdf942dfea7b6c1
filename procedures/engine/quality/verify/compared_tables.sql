-- The tables that a verification of a task compares, each with the column that dates its rows, if that is of use.
create or replace function meta.compared_tables(p_task meta.etl_task_config)
returns table (target regclass, time_column text) language sql stable set search_path = pg_catalog, pg_temp as $$
  select c.oid::regclass,
    case when p_task.is_windowed or p_task.grain = 'keys' and meta.column_type(c.oid, guess) = 'date' then guess end
  from unnest(p_task.targets) as name
  join pg_class as c on c.oid = to_regclass(name) and c.relkind in ('r', 'p')
  cross join lateral (select (meta.describe_table(c.oid)).time_column) as d (guess)
  where p_task.kind = 'transform'
$$;
