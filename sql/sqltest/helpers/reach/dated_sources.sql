-- The tables of which a task is told the days that change, each with the name that it has in depends_on, and the unit
-- in which it reports. One is left out if its reach function may go by keys, which the test cannot know.
create function test.dated_sources(p_task_code text)
returns table (name text, source text, relation regclass, time_column text, grain text) language sql stable as $$
  select d.name, d.source, c.oid::regclass, t.time_column, case when p.is_windowed then p.grain else 'day' end
  from meta.declared_dependencies as d
  join pg_class as c on c.oid = to_regclass(d.table_name) and c.relkind in ('r', 'p')
  cross join meta.describe_table(c.oid) as t
  join meta.etl_table as declared on declared.table_name = d.table_name
  left join meta.etl_task_config as p on p.task_code = d.source
  left join meta.etl_watch as w on w.table_name = d.source
  left join meta.etl_model as m on m.task_code = d.source
  where d.task_code = p_task_code and t.time_column is not null and t.end_column is null
    and (p.is_windowed or m.is_by_time or m.task_code is null and declared.time_column is not null)
    and (d.reach_function is null or p.is_windowed or w.table_name is not null and w.key_column is null)
$$;
