-- Has the stale among some tasks redone, and returns the requests for that. With no worker alive, an erased person
-- would stay in derived tables for nobody knows how long, so the work is then done here. So it is if some
-- materialised views, p_views, are to be refreshed after it.
create or replace function meta.redo_after_erasure(p_tasks text[], p_site_id bigint, p_views regclass[])
returns bigint[] language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_has_worker boolean := exists (select from etl.workers where is_alive);
  v_work record;
  v_request_ids bigint[] := '{}';
begin
  for v_work in
    select t.pipeline, array_agg(t.task_code) as tasks,
      (select s.site_id from meta.etl_site as s where s.pipeline = t.pipeline and s.site_id = p_site_id) as site_id
    from meta.transforms as t
    where t.task_code = any (p_tasks) and t.enabled and t.pipeline in (select pipeline from meta.etl_site)
    group by t.pipeline
    order by min(array_position(p_tasks, t.task_code))
  loop
    if v_has_worker then
      v_request_ids := v_request_ids || etl.enqueue(v_work.pipeline, v_work.site_id, v_work.tasks);
    end if;
    continue when v_has_worker and p_views = '{}';
    begin
      call etl.run_stale(v_work.pipeline, v_work.site_id);
      -- That has left out the steps in Go.
      perform etl.mark_stale(task_code, v_work.site_id) from meta.transforms
      where task_code = any (v_work.tasks) and worker <> 'sql';
    exception when others then -- A broken task must not undo the erasure. What it left is still stale.
      raise warning 'the derived tables of % are stale, and hold the person until they are redone: %',
        v_work.pipeline, sqlerrm using hint = format('Run strata run --pipeline %s.', v_work.pipeline);
    end;
  end loop;
  perform meta.refresh_after_erasure(view_oid) from unnest(p_views) as view_oid;
  return v_request_ids;
end $$;
