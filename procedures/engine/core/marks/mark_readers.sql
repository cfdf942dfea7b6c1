-- Marks the tasks that read p_source, a task or a watched table. A NULL site is every site.
-- Keys alone, with no days or span, reach only the readers that have no use for days.
create or replace function meta.mark_readers(
  p_source text, p_site_id bigint, p_days datemultirange default null, p_span tstzmultirange default null,
  p_keys text[] default null, p_only_built boolean default false)
returns void language plpgsql set search_path = pg_catalog, pg_temp set plan_cache_mode = force_generic_plan as $$
declare
  v_run_id bigint := meta.current_run_id();
begin
  if v_run_id is not null then
    update meta.etl_run as r
    set changed = coalesce(r.changed, '{}') + coalesce(case when not p_only_built then
      coalesce(p_span, meta.span_of_days(p_days, s.time_zone, s.day_start)) end, '{}')
    from meta.etl_task_config as t, meta.site(t.pipeline, p_site_id) as s
    where r.run_id = v_run_id and r.task_code = p_source and t.task_code = p_source;
  end if;
  if coalesce(isempty(p_span), isempty(p_days), true) and coalesce(cardinality(p_keys), 0) = 0 then
    return;
  end if;

  insert into meta.etl_mark (task_code, site_id, span, keys, only_built, reach_function)
  select t.task_code, s.site_id,
    case when not t.is_windowed then null when d.reach_days = 0 then c.span
      else meta.widen(c.span, t.grain, meta.site(s.pipeline, s.site_id), d.reach_days) end,
    case
      -- A reader that has never run is owed all keys, which is quicker said than listed.
      when t.grain = 'keys' and cardinality(p_keys) > 1000
        and not exists (select from meta.etl_cursor as k where k.task_code = t.task_code and k.site_id = s.site_id) then null
      when t.grain = 'keys' or d.reach_function is not null then p_keys
    end,
    p_only_built, d.reach_function
  from meta.etl_dependency as d
  join meta.etl_task_config as t using (task_code)
  join meta.etl_pipeline as p on p.name = t.pipeline
  join etl.sites as s on s.pipeline = t.pipeline and (s.site_id = p_site_id or p_site_id is null or not p.has_sites)
  cross join lateral (select coalesce(p_span, meta.span_of_days(p_days, s.time_zone, s.day_start)) offset 0) as c (span)
  where d.source = p_source
    and (not isempty(c.span) or not t.is_windowed or d.reach_function is not null)
    and t.grain <> 'source';
end $$;
