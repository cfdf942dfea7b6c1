-- Some tasks or watched tables and all the tasks that read them, directly or not, each after its dependencies.
create or replace function meta.tasks_from(p_tasks text[])
returns table (task_code text) language sql stable set search_path = pg_catalog, pg_temp as $$
  with recursive reached (task_code, depth) as (
    select unnest(p_tasks), 0
    union
    select d.task_code, r.depth + 1
    from reached as r join meta.etl_dependency as d on r.task_code in (d.source, d.producer)
  )
  select task_code from reached group by task_code order by max(depth), task_code
$$;
