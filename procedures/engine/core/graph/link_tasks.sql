-- Checks the declarations of some tasks or of all, builds their part of the graph, and restates what a changed one
-- computes, as meta.restate does from p_from. Returns the changed ones.
create or replace function meta.link_tasks(p_tasks text[] default null, p_from text default 'all')
returns text[] language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_tasks text[];
  v_changed text[];
  v_moved text[];
begin
  perform meta.lock_graph();
  v_tasks := coalesce(p_tasks, array(select task_code from meta.etl_task_config));
  perform meta.check_task(t) from meta.etl_task_config as t where task_code = any (v_tasks);
  perform meta.link_producers(p_tasks);
  perform meta.link_dependencies(v_tasks);
  -- A deploy does this after it has set the rights, since a grant moves a routine's stamp.
  perform meta.link_code(v_tasks), meta.accept_code() where not meta.is_deploying();
  v_moved := meta.link_windows(v_tasks);
  perform meta.take_over_rows(v_tasks);
  perform meta.mark_unbuilt_snapshots(pipeline)
  from meta.etl_task_config where task_code = any (v_tasks) and grain = 'snapshot' group by pipeline;

  v_changed := array(
    select task_code from meta.etl_task_config as t
    where task_code = any (v_tasks) and kind = 'transform' and linked_as <> meta.shape_of(t)
    union
    select task_code from meta.etl_task_code where task_code = any (v_tasks) and error is not null);
  update meta.etl_task_config as t set linked_as = meta.shape_of(t)
  where task_code = any (v_tasks) and linked_as is distinct from meta.shape_of(t);
  update meta.etl_task_code set error = null where task_code = any (v_tasks) and error is not null;

  perform meta.restate(v_changed, p_from);
  insert into meta.etl_mark (task_code, site_id, is_rebuild)
  select task_code, site_id, true from meta.etl_cursor where task_code = any (v_moved) and p_from = 'all';
  return v_changed;
end $$;
