-- The windows that a task's marks stand for. Open-ended marks and reach functions are resolved here and not when they
-- are written, because only now is their writer known to have committed.
create or replace function meta.stale_span(p_task meta.etl_task_config, p_site meta.etl_site, p_marks meta.etl_mark[])
returns tstzmultirange language plpgsql stable set search_path = pg_catalog, pg_temp set plan_cache_mode = force_generic_plan
set timezone = 'UTC' set datestyle = 'ISO, YMD' as $$
declare
  v_stale tstzmultirange := '{}';
  v_built tstzmultirange;
  v_span tstzmultirange;
  v_keys text[];
  v_function text;
  v_days datemultirange;
begin
  if not p_task.is_windowed then
    return case when cardinality(p_marks) > 0 then '{(,)}' else '{}' end::tstzmultirange;
  end if;

  v_built := etl.covered(p_task.task_code, p_site.site_id) + meta.unfinished_span(p_task.task_code, p_site.site_id);
  for v_span, v_keys, v_function in
    select range_agg(case when is_certain then multirange(r) else multirange(r) * v_built end), f.keys, f.reach_function
    from unnest(p_marks) as m
    left join unnest(case when m.is_rebuild then '{(,)}' else m.span end) as r on true
    cross join lateral (select not m.only_built and isfinite(lower(r)) and isfinite(upper(r))) as c (is_certain)
    -- "Anything may have changed" leaves a reach function nothing to go by.
    cross join lateral (select m.keys, case when is_certain or m.keys is not null then m.reach_function end) as f (keys, reach_function)
    group by f.keys, f.reach_function, m.span is null
  loop
    if v_function is null then
      v_stale := v_stale + coalesce(v_span, '{}');
    elsif v_span is null or not isempty(v_span) then
      -- As procedures have them. Citus needs the custom plans.
      perform set_config('timezone', p_site.time_zone, true), set_config('plan_cache_mode', 'force_custom_plan', true);
      execute format(
        'select range_agg(daterange(d, d + 1))
         from (select) as once
         left join unnest($2) as r on true
         cross join %s($1, etl.business_day(lower(r), $4, $5), etl.business_day(upper(r), $4, $5), $3) as d
         where d is not null', v_function::regproc)
      into v_days using p_site.site_id, meta.widen(v_span, 'day', p_site), v_keys, p_site.time_zone, p_site.day_start;
      v_stale := v_stale + coalesce(meta.span_of_days(v_days, p_site.time_zone, p_site.day_start), '{}');
    end if;
  end loop;

  if p_task.sequential and not isempty(v_stale) then
    v_stale := v_stale + v_built * tstzmultirange(tstzrange(lower(v_stale), null));
  end if;
  return meta.widen(v_stale, p_task.grain, p_site);
end $$;
