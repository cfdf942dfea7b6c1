-- Puts the declarations into force: all, or what follows from one task's. A deploy does so once, at its end, so that a
-- file may name what a later one declares.
create or replace function meta.apply_declarations(p_task_code text default null)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  if not meta.is_deploying() then
    perform meta.lock_graph();
    perform meta.link_tasks(case when p_task_code is not null then meta.tasks_linked_with(meta.task(p_task_code)) end);
    perform etl.apply_rights();
  end if;
end $$;
