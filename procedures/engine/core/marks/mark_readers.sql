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
  v_pipeline text := (select pipeline from meta.etl_task_config where task_code = p_source);
  v_site meta.etl_site := case when v_pipeline is not null then meta.site(v_pipeline, p_site_id) end;
  v_span tstzmultirange := coalesce(p_span, meta.span_of_days(p_days, v_site.time_zone, v_site.day_start));
  v_pipelines text[] := array(select distinct pipeline from meta.readers where source = p_source);
begin
  perform meta.note_changed(p_source, case when p_only_built or v_span is null then '{}' else v_span end);
  -- A task's own run logs what it wrote when it ends.
  if meta.has_distributed() and (meta.current_run()).task_code is distinct from p_source then
    perform meta.log_shard_change(p_source, p_site_id);
  end if;

  if v_pipelines = '{}' or coalesce(isempty(v_span), true) and coalesce(cardinality(p_keys), 0) = 0 then
    return;
  end if;

  perform meta.add_marks(array(
    select m
    from meta.etl_pipeline as p
    -- In the usual case, the first, no other site is read.
    cross join lateral (
      select site_id from meta.etl_site where pipeline = p.name and site_id = p_site_id
      union all
      select site_id from meta.etl_site as s
      where (p_site_id is null or not p.has_sites or p.name <> v_pipeline)
        and pipeline = p.name and site_id is distinct from p_site_id
        and (p_site_id is null or not p.has_sites or exists (
          select from meta.site_feeds as f
          where f.pipeline = v_pipeline and f.site_id = p_site_id
            and f.reader_pipeline = s.pipeline and f.reader_site_id = s.site_id))
      offset 0) as s
    cross join meta.site(p.name, s.site_id) as reader
    cross join meta.marks_for(p_source, reader,
      case when p.name <> v_pipeline then meta.span_for_reader(v_span, v_site, reader) else v_span end,
      p_keys, p_only_built) as m
    where p.name = any (v_pipelines)), now());
end $$;
