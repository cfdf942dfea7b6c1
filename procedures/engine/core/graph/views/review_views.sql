-- Links the graph again if a view that a task reads through has been changed outside a deploy. If that fails, the task
-- is still redone, and the error stands in its status. With p_tries_again, an earlier failure is reason enough.
create or replace function meta.review_views(p_tries_again boolean)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  if not exists (
    select from meta.etl_task_view
    where stamp is distinct from meta.view_stamp(view_name) or p_tries_again and error is not null)
  then
    return;
  end if;

  perform meta.lock_graph();
  begin
    perform meta.apply_declarations();
  exception when data_exception or syntax_error_or_access_rule_violation then
    perform etl.mark_stale(task_code) from meta.etl_task_view
    where stamp is distinct from meta.view_stamp(view_name) group by task_code;
    update meta.etl_task_view set stamp = meta.view_stamp(view_name), error = sqlerrm
    where stamp is distinct from meta.view_stamp(view_name) or error is not null;
  end;
end $$;
