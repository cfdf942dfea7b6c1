-- meta.stale_tasks with its spans in whole windows. Tasks and sites tend to be stale for the same days, so each span is
-- widened once for a grain and calendar. It has the owner's rights, so that a role may read etl.stale.
create or replace function meta.stale_windows()
returns table (
  pipeline text, site_id bigint, task_code text, since timestamptz, pending meta.etl_mark[], span tstzmultirange)
language plpgsql stable security definer set search_path = pg_catalog, pg_temp set jit = off set work_mem = '64MB'
rows 10 as $$
#variable_conflict use_column
begin
  return query
  with alike as materialized (
    select array_agg(w) as members,
      case when w.span is null or not t.is_windowed then w.span
        else meta.widen(w.span, t.grain, meta.site(w.pipeline, min(w.site_id))) end as windows
    from meta.stale_tasks(p_with_spans => true) as w
    join meta.etl_task_config as t using (task_code)
    join meta.etl_site as s on s.pipeline = w.pipeline and s.site_id = w.site_id
    group by w.span, t.is_windowed, t.grain, w.pipeline, s.time_zone, s.day_start
  )
  select m.pipeline, m.site_id, m.task_code, m.since, m.pending, windows
  from alike, unnest(members) as m (
    pipeline text, site_id bigint, task_code text, since timestamptz, pending meta.etl_mark[], span tstzmultirange);
end $$;
