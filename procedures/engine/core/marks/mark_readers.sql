-- Reports a change: the one way by which a task or a watched table, p_source, makes its readers stale.
-- p_site_id     NULL is every site.
-- p_days/p_span When the changed rows lie. An open end stands for what a reader has built.
-- p_keys        Which rows changed. With neither days nor a span, they reach only the readers that can use keys.
-- p_only_built  The rows bring no day of their own, as a dimension's do not, so they make none that is not built stale.
create or replace function meta.mark_readers(
  p_source text, p_site_id bigint, p_days datemultirange default null, p_span tstzmultirange default null,
  p_keys text[] default null, p_only_built boolean default false)
returns void language plpgsql set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan -- Every window calls it, and planning takes longer than running.
as $$
declare
  c_long_list constant integer := 1000;
  v_pipeline text := (select pipeline from meta.etl_task_config where task_code = p_source);
  v_site meta.etl_site := case when v_pipeline is not null then meta.site(v_pipeline, p_site_id) end;
  v_span tstzmultirange := coalesce(p_span, meta.span_of_days(p_days, v_site.time_zone, v_site.day_start));
begin
  update meta.etl_run
  set changed = coalesce(changed, '{}') + case when p_only_built or v_span is null then '{}' else v_span end
  where run_id = meta.current_run_id() and task_code = p_source;

  if coalesce(isempty(v_span), true) and coalesce(cardinality(p_keys), 0) = 0 then
    return;
  end if;

  insert into meta.etl_mark (task_code, site_id, source, span, keys, only_built, reach_function)
  select r.task_code, s.site_id, p_source,
    case when r.is_windowed and r.reach_days > 0
      then meta.widen(c.span, r.grain, meta.site(s.pipeline, s.site_id), r.reach_days) else c.span end,
    case
      -- A reader that has never run needs all keys, which is quicker said than listed.
      when r.grain = 'keys' and cardinality(p_keys) > c_long_list and not exists (
        select from meta.etl_cursor as k where k.task_code = r.task_code and k.site_id = s.site_id) then null
      when r.grain = 'keys' or r.reach_function is not null then p_keys
    end,
    p_only_built, r.reach_function
  from meta.readers as r
  join meta.etl_pipeline as p on p.name = r.pipeline
  join meta.etl_site as s on s.pipeline = r.pipeline
  cross join lateral (
    select case when r.pipeline <> v_pipeline
      then meta.span_for_reader(v_span, v_site, meta.site(s.pipeline, s.site_id)) else v_span end
  ) as c (span)
  where r.source = p_source
    and (not isempty(v_span) or not r.is_windowed or r.reach_function is not null)
    and (s.site_id = p_site_id or p_site_id is null or not p.has_sites or r.pipeline <> v_pipeline and exists (
      select from meta.site_feeds as f
      where (f.pipeline, f.site_id, f.reader_pipeline, f.reader_site_id) = (v_pipeline, p_site_id, s.pipeline, s.site_id)));
end $$;
