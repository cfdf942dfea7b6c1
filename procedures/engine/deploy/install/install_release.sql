-- Installs a set of procedure files in the caller's transaction, and reports what changed. sql/deploy describes p_plan.
create or replace function meta.install_release(p_plan jsonb)
returns jsonb language plpgsql set search_path = pg_catalog, pg_temp set jit = off as $$
declare
  v_tasks_before meta.etl_task_config[] := array(select t from meta.etl_task_config as t);
  v_declared_before meta.etl_declaration[] := array(select d from meta.etl_declaration as d);
  v_before jsonb := (select coalesce(jsonb_object_agg(routine, coalesce(hot_fix, checksum)), '{}') from meta.etl_routine);
  v_overwrite boolean := p_plan ->> 'overwrite_drift';
  v_installed jsonb;
  v_changes jsonb;
  v_dropped_tasks text[];
  v_changed_tasks text[];
  v_new_tasks text[];
  v_release_id bigint;
begin
  perform set_config('strata.deploying', 'on', true), set_config('strata.citus', case when (p_plan ->> 'citus')::boolean then 'on' else 'off' end, true);
  perform meta.install_routines(p_plan -> 'files', false);
  if exists (select from meta.etl_routine where path is not null and meta.definition(routine) is null) then
    perform meta.install_routines(p_plan -> 'files', true); -- for those that were dropped to make way for another
  end if;
  v_installed := (select jsonb_strip_nulls(jsonb_object_agg(routine, meta.checksum(meta.definition(routine)))) from meta.etl_routine);
  perform meta.settle_hot_fixes(v_installed, v_overwrite);

  -- A hot fix that its file adopts counts as a change: results from before it have not been redone.
  select coalesce(jsonb_agg(jsonb_build_object('routine', routine, 'source', source, 'overrides', overrides,
    'path', case when source like '%/' then source || path else path end,
    'change', case when not v_installed ? routine then 'dropped' when checksum is null then 'added' else 'changed' end) order by routine), '[]')
  into v_changes from meta.etl_routine
  where v_installed ->> routine is distinct from checksum or coalesce(hot_fix, checksum) <> v_before ->> routine;

  v_dropped_tasks := meta.forget_declarations(v_declared_before,
    array(select routine from meta.etl_routine where not v_installed ? routine));
  -- What this deploy has changed in a task is restated below, from the date that it was given.
  update meta.etl_task_config as t set linked_as = meta.shape_of(t)
  from unnest(v_tasks_before) as b where b.task_code = t.task_code and b.linked_as = meta.shape_of(b) and b.linked_as <> meta.shape_of(t);
  perform meta.link_tasks();
  perform etl.apply_rights() where not (p_plan ->> 'is_preview')::boolean;
  perform set_config('strata.deploying', 'off', true);
  perform meta.distribute_tables() where not (p_plan ->> 'is_preview')::boolean;
  v_changed_tasks := meta.changed_tasks(v_tasks_before, array(
    select c ->> 'routine' from jsonb_array_elements(v_changes) as c where c ->> 'source' <> 'engine'));
  v_new_tasks := array(select task_code from meta.etl_task_config except select task_code from unnest(v_tasks_before) order by 1);
  perform meta.restate(v_changed_tasks, p_plan ->> 'restate_from');

  v_release_id := meta.record_release(p_plan, v_installed, v_changed_tasks || array(
    select t.task_code from meta.etl_task_config as t
    join meta.etl_routine as r on starts_with(r.routine, t.procedure || '(') and r.source like '%/'
    where t.task_code = any (v_new_tasks)));

  return jsonb_build_object(
    'release', v_release_id, 'routines', v_changes, 'changed_tasks', v_changed_tasks, 'dropped_tasks', v_dropped_tasks,
    'new_tasks', v_new_tasks,
    'stale_pipelines', array(select distinct pipeline from etl.stale where task_code = any (v_changed_tasks || v_new_tasks) order by 1),
    'following_tasks', array(select task_code from meta.tasks_from(v_changed_tasks) where task_code <> all (v_changed_tasks)));
end $$;
