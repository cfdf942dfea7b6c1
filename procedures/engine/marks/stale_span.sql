-- The windows that a task's marks stand for. Open-ended marks and reach functions are resolved here and not when they
-- are written, because only now is their writer known to have committed.
create or replace function meta.stale_span(p_task meta.etl_task_config, p_site meta.etl_site, p_marks meta.etl_mark[])
returns tstzmultirange language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_stale tstzmultirange;
  v_if_built tstzmultirange;
  v_mark meta.etl_mark;
  v_days datemultirange;
begin
  if not p_task.is_windowed then
    return case when cardinality(p_marks) > 0 then '{(,)}' else '{}' end::tstzmultirange;
  end if;

  select coalesce(range_agg(r) filter (where is_certain), '{}'), coalesce(range_agg(r) filter (where not is_certain), '{}')
  into v_stale, v_if_built
  from unnest(p_marks) as m,
    unnest(case when m.is_rebuild then '{(,)}' else m.span end) as r,
    lateral (select not m.only_built and (isfinite(lower(r)) and isfinite(upper(r))) is true) as c (is_certain)
  where m.reach_function is null or not is_certain;

  for v_mark in select * from unnest(p_marks) as m where m.reach_function is not null and not m.only_built loop
    execute format(
      'select range_agg(daterange(d, d + 1))
       from (select) as once
       left join unnest($2) as r on true
       cross join %s($1, etl.business_day(lower(r), $4, $5), etl.business_day(upper(r), $4, $5), $3) as d
       where d is not null', v_mark.reach_function::regproc)
    into v_days using p_site.site_id, meta.widen(v_mark.span, 'day', p_site), v_mark.keys, p_site.time_zone, p_site.day_start;
    v_stale := v_stale + coalesce(meta.span_of_days(v_days, p_site.time_zone, p_site.day_start), '{}');
  end loop;

  if p_task.sequential and not isempty(v_stale + v_if_built) then
    v_if_built := tstzmultirange(tstzrange(lower(v_stale + v_if_built), null));
  end if;
  if not isempty(v_if_built) then
    v_stale := v_stale + v_if_built * (etl.covered(p_task.task_code, p_site.site_id) + meta.unfinished_span(p_task.task_code, p_site.site_id));
  end if;
  return meta.widen(v_stale, p_task.grain, p_site);
end $$;
