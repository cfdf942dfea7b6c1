-- Installs a set of procedure files in the caller's transaction, and reports what changed. sql/deploy describes p_plan.
-- It is in place before the routines that it calls after the files have run.
create or replace function meta.install_release(p_plan jsonb)
returns jsonb language plpgsql set search_path = pg_catalog, pg_temp
set jit = off -- The estimates of the catalog queries would have them compiled.
as $$
declare
  v_is_preview boolean := p_plan ->> 'is_preview';
  v_tasks_before text[] := array(select task_code from meta.etl_task_config);
  v_declared_before meta.etl_declaration[] := array(select d from meta.etl_declaration as d);
  v_routines_before meta.etl_routine[] := array(select r from meta.etl_routine as r);
  v_broken_models text[] := array(select table_name from meta.etl_model where error is not null);
  v_models_before text[] := array(select table_name from meta.etl_model);
  v_installed jsonb;
  v_changes jsonb;
  v_dropped_tasks text[];
  v_changed_tasks text[];
  v_new_tasks text[];
  v_release_id bigint;
  v_stale_pipelines text[] := '{}';
begin
  perform set_config('strata.deploying', 'on', true), set_config('strata.previewing', v_is_preview::text, true);
  v_installed := meta.install_code(p_plan -> 'files');
  perform meta.settle_hot_fixes(v_installed, (p_plan ->> 'overwrite_drift')::boolean);
  v_changes := meta.routine_changes(v_routines_before, v_installed);

  v_dropped_tasks := meta.forget_declarations(v_declared_before,
    array(select routine from meta.etl_routine where not v_installed ? routine));
  perform meta.refuse_broken_models(v_broken_models);
  v_changed_tasks := meta.link_tasks(null, p_plan ->> 'restate_from');
  perform meta.distribute_shipped(array(select f ->> 'source' from jsonb_array_elements(p_plan -> 'files') as f))
  where (p_plan ->> 'citus')::boolean;
  perform set_config('strata.deploying', 'off', true);
  if not v_is_preview then
    perform etl.apply_rights();
    perform meta.distribute_tables();
    -- Too small for autovacuum to look at. Taken for hundreds of rows, they would have etl.status compiled.
    analyze (skip_locked) meta.etl_pipeline, meta.etl_site;
  end if;

  v_changed_tasks := v_changed_tasks || meta.restate_code(
    array(select c ->> 'routine' from jsonb_array_elements(v_changes) as c), p_plan ->> 'restate_from');
  v_changed_tasks := v_changed_tasks || meta.review_tables(p_plan ->> 'restate_from', p_may_lock => not v_is_preview);
  v_new_tasks := array(select task_code from meta.etl_task_config except select unnest(v_tasks_before) order by 1);
  v_changed_tasks := array(select unnest(v_changed_tasks) except select unnest(v_new_tasks) order by 1);

  if not v_is_preview then
    -- The figures that are to be left include those that a migration has just written.
    delete from meta.etl_edit where task_code = any (v_changed_tasks) and p_plan ->> 'restate_from' <> 'all';
    v_release_id := meta.record_release(p_plan, v_installed, v_changed_tasks || array(
      select t.task_code from meta.etl_task_config as t
      join meta.etl_routine as r on meta.name_of(r.routine) = t.procedure and (r.source like '%/' or r.source = 'model')
      where t.task_code = any (v_new_tasks)));
    -- A changed task has its marks by now. For a new one, etl.stale has to look into the watched tables.
    v_stale_pipelines := array(
      select pipeline from meta.etl_mark join meta.etl_task_config using (task_code)
      where task_code = any (v_changed_tasks) and due_at <= now()
      union
      select pipeline from etl.stale where v_new_tasks <> '{}' and task_code = any (v_new_tasks)
      order by 1);
  end if;

  return jsonb_build_object(
    'release', v_release_id, 'routines', v_changes, 'stale_pipelines', v_stale_pipelines,
    'changed_tasks', v_changed_tasks, 'dropped_tasks', v_dropped_tasks, 'new_tasks', v_new_tasks,
    'dropped_models', array(select unnest(v_models_before) except select table_name from meta.etl_model order by 1),
    'fetching_pipelines', array(select distinct pipeline from meta.etl_task_config where kind = 'fetch' order by 1),
    'following_tasks', array(
      select task_code from meta.tasks_from(v_changed_tasks) where task_code <> all (v_changed_tasks)));
end $$;
