-- At the end of a deploy: reads the tasks' code as it is now, and restates and returns the tasks whose code means
-- something else. p_from holds for what the deploy itself changed, and not for a change by hand that it has found.
create or replace function meta.restate_code(p_deployed_routines text[], p_from text)
returns text[] language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_redefined text[];
  v_by_hand text[];
begin
  perform meta.recall_code();
  v_redefined := meta.reread_code(meta.touched_code());
  perform meta.link_code(array(select task_code from meta.etl_task_config));
  perform meta.forget_unused_code();

  v_by_hand := meta.tasks_using(array(
    select unnest(v_redefined) except select meta.name_of(routine) from unnest(p_deployed_routines) as routine));
  perform meta.keep_versions(name) from unnest(v_redefined) as name
  where name not in (select meta.name_of(routine) from meta.etl_routine);
  perform meta.restate(v_by_hand, 'all');
  perform meta.restate(array(select unnest(meta.tasks_using(v_redefined)) except select unnest(v_by_hand)), p_from);
  return meta.tasks_using(v_redefined);
end $$;
