-- A task's code in depends_on stands for its tables, so the reader also depends on the other tasks that fill those.
-- One that works from the reader's own results comes after it instead.
create or replace function meta.link_other_producers(p_tasks text[])
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_other record;
begin
  -- One at a time, since two of them together may make a cycle.
  for v_other in
    select distinct d.task_code, other, d.reach_days, d.reach_function, d.table_name
    from meta.etl_dependency as d
    join meta.etl_table as t using (table_name)
    cross join unnest(t.producers) as other
    where d.task_code = any (p_tasks) and d.source = d.producer and cardinality(t.producers) > 1
      and d.task_code <> all (t.producers)
      and not exists (
        select from meta.etl_dependency as known
        where known.task_code = d.task_code and known.table_name = d.table_name and known.producer = other)
    order by 1, 2
  loop
    insert into meta.etl_dependency (task_code, source, reach_days, reach_function, table_name, producer)
    select v_other.task_code, v_other.other, v_other.reach_days, v_other.reach_function, v_other.table_name,
      v_other.other
    where not exists (
      -- Not meta.tasks_from, which would never end on a declared cycle that is yet to be refused.
      with recursive reached (task_code) as (
        select v_other.task_code
        union
        select d.task_code from reached as r join meta.etl_dependency as d on d.producer = r.task_code
      )
      select from reached where task_code = v_other.other);
  end loop;
end $$;
