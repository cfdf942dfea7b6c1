-- Notes how some tasks' windows are cut, and returns those for which that has changed. A procedure replaces only the
-- rows of its window, so these tasks need a rebuild.
create or replace function meta.link_windows(p_tasks text[])
returns text[] language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_moved text[];
begin
  with changed as materialized (
    select t.task_code, w.cut_by as before, after
    from meta.etl_task_config as t
    cross join meta.window_layout(t) as after
    left join meta.etl_task_windows as w using (task_code)
    where t.task_code = any (p_tasks) and t.kind = 'transform' and after is distinct from w.cut_by
  ), noted as (
    insert into meta.etl_task_windows select task_code, after from changed
    on conflict (task_code) do update set cut_by = excluded.cut_by
  )
  select coalesce(array_agg(task_code), '{}') into v_moved from changed where meta.moves_rows(before, after);
  return v_moved;
end $$;
