-- The marks that the passing of time stands for: meta.elapsed_span of every task and site. Each request redoes a
-- snapshot that follows the clock, but it counts as stale only if it has never run, or not for a day.
-- It has the owner's rights, so that a role may read etl.stale.
create or replace function meta.clock_marks()
returns setof meta.etl_mark language plpgsql stable security definer set search_path = pg_catalog, pg_temp
set jit = off rows 10 as $$
declare
  v_tasks meta.etl_task_config[] := array(
    select t from meta.etl_task_config as t where kind = 'transform' and enabled and meta.follows_clock(t));
  v_mark meta.etl_mark;
begin
  if cardinality(v_tasks) = 0 then
    return;
  end if;
  v_mark.only_built := false;
  v_mark.is_rebuild := false;

  for v_mark.task_code, v_mark.site_id, v_mark.span, v_mark.marked_at in
    with calendar as materialized (
      select pipeline, meta.site(pipeline, min(site_id)) as site, array_agg(site_id) as site_ids
      from etl.sites group by pipeline, time_zone, day_start
    ), due as materialized (
      select t.task_code, t.registered_at, c.site_ids,
        case when t.is_windowed then meta.clock_span(t, c.site) end as span
      from unnest(v_tasks) as t join calendar as c using (pipeline)
    )
    select d.task_code, s.site_id, d.span - coalesce(c.covered, '{}'), coalesce(c.updated_at, d.registered_at)
    from due as d
    cross join unnest(d.site_ids) as s (site_id)
    left join meta.etl_cursor as c on c.task_code = d.task_code and c.site_id = s.site_id
    where coalesce(not d.span <@ coalesce(c.covered, '{}'), c.updated_at < now() - interval '1 day', true)
  loop
    return next v_mark;
  end loop;
end $$;
