-- The sites at which a request may have something to do. It names every site at which meta.tasks_with_work would lead
-- to a run, or meta.review_request to a change, but reads what is stale and not each task at each site.
create or replace function meta.sites_with_work(p_pipeline text, p_tasks text[], p_mode text, p_params jsonb)
returns int8multirange language plpgsql stable set search_path = pg_catalog, pg_temp set jit = off
set plan_cache_mode = force_generic_plan -- Planning takes longer than running.
as $$
declare
  v_runs_anyhow boolean;
  v_follows_clock boolean;
  v_site_ids bigint[];
begin
  select bool_or(runs_anyhow), bool_or(follows_clock) into v_runs_anyhow, v_follows_clock
  from (
    select t.task_code, meta.follows_clock(t) as follows_clock,
      t.kind not in ('transform', 'import') or not t.enabled
        or t.grain = 'snapshot' and (meta.follows_clock(t) or t.params ?| array(select jsonb_object_keys(p_params)))
        or t.task_code in (select task_code from meta.etl_model where is_read_anew) as runs_anyhow
    from meta.etl_task_config as t where t.pipeline = p_pipeline
  ) as task
  -- Few tasks are either, so the list is searched only for those.
  where case when runs_anyhow or follows_clock then task_code = any (p_tasks) end;
  if v_runs_anyhow or meta.is_verifying(p_mode) then
    return '{(,)}';
  end if;

  -- A stable function sees one moment, so work that another request turns from marks into runs is seen as either.
  v_site_ids := array(
    select site_id from (
      select site_id, task_code from meta.etl_mark where due_at <= now()
      union all
      select site_id, task_code from meta.unfinished_runs
      union all
      select site_id, task_code from meta.etl_edit
      union all
      select site_id, task_code from meta.clock_marks() where v_follows_clock
    ) as work
    where task_code in (select unnest(p_tasks))
    union
    select site_id from meta.etl_incident
    where pipeline = p_pipeline and resolved_at is null and kind in ('failure', 'rejected', 'check')
    union
    select site_id from meta.etl_check_result where is_open);
  return meta.as_site_ranges(v_site_ids);
end $$;
