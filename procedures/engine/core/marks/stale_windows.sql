-- meta.stale_tasks with its spans in whole windows. Tasks and sites tend to be stale for the same days, so each span is
-- widened once for a grain and calendar. It has the owner's rights, so that a role may read etl.stale.
create or replace function meta.stale_windows()
returns table (
  pipeline text, site_id bigint, task_code text, since timestamptz, pending meta.etl_mark[], span tstzmultirange)
language plpgsql stable security definer set search_path = pg_catalog, pg_temp set jit = off set work_mem = '64MB'
set enable_nestloop = off -- Nothing tells the planner how many rows there are.
rows 10 as $$
#variable_conflict use_column
begin
  return query
  with stale as materialized (
    select w.*, t.is_windowed, t.grain, s.time_zone, s.day_start
    from meta.stale_tasks(p_with_spans => true) as w
    join meta.etl_task_config as t using (task_code)
    join etl.sites as s on s.pipeline = w.pipeline and s.site_id = w.site_id
  ), widened as materialized (
    select span, grain, pipeline, time_zone, day_start,
      meta.widen(span, grain, meta.site(pipeline, min(site_id))) as windows
    from stale where is_windowed and span is not null
    group by span, grain, pipeline, time_zone, day_start
  )
  select pipeline, site_id, task_code, since, pending, coalesce(windows, span)
  from stale left join widened using (span, grain, pipeline, time_zone, day_start);
end $$;
