-- Restates the tasks whose routines or views were changed outside a deploy. A view may bring other tables with it, so
-- its tasks are linked again. If that fails, they are still redone, and the error stands in their status. With
-- p_tries_again, an earlier failure is reason enough.
create or replace function meta.review_code(p_tries_again boolean)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_touched text[];
  v_redefined text[];
  v_views text[];
  v_task text;
begin
  if meta.touched_code() = '{}'
    and not exists (select from meta.etl_task_code where p_tries_again and error is not null)
  then
    return;
  elsif not meta.try_lock_graph() then
    return;
  end if;

  v_touched := meta.touched_code();
  v_redefined := meta.reread_code(v_touched);
  perform meta.link_code(array(select distinct task_code from meta.etl_task_code where name = any (v_touched)));
  perform meta.keep_versions(name) from unnest(v_touched) as name;
  perform meta.accept_code();
  perform meta.restate(meta.tasks_using(v_redefined), 'all');
  -- What looks unchanged may have been something else in between, when a running window called it.
  perform meta.mark_run_again(r) from meta.etl_run as r
  where r.finished_at is null and r.status = 'RUNNING' and r.task_code = any (meta.tasks_using(v_touched));

  v_views := array(
    select name from meta.live_code where name = any (v_redefined) and (is_view or live_stamp = '')
    union
    select name from meta.etl_task_code where error is not null);
  foreach v_task in array meta.tasks_using(v_views) loop
    begin
      perform meta.link_tasks(array[v_task]);
    exception when data_exception or syntax_error_or_access_rule_violation then
      update meta.etl_task_code set error = sqlerrm where task_code = v_task and name = any (v_views);
    end;
  end loop;
  perform etl.apply_rights() where v_views <> '{}';
  perform meta.review_rights();
end $$;
