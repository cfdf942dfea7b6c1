-- Whether a task or a watched table has any data for a site, and in what time. Data without dates has an empty span.
create or replace function meta.data_span(
  p_source text, p_site meta.etl_site, out has_data boolean, out span tstzmultirange)
language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_pipeline text := (select pipeline from meta.etl_task_config where task_code = p_source);
begin
  if v_pipeline is null then
    select count(*) > 0, range_agg(r.span) into has_data, span from meta.rows_by_site(p_source, array[p_site]) as r;
  elsif v_pipeline <> p_site.pipeline then
    select bool_or(d.has_data), range_agg(meta.span_for_reader(d.span, theirs, p_site)) into has_data, span
    from meta.site_feeds as f, meta.site(f.pipeline, f.site_id) as theirs, meta.data_span(p_source, theirs) as d
    where f.pipeline = v_pipeline and f.reader_pipeline = p_site.pipeline and f.reader_site_id = p_site.site_id;
  else
    select true, covered into has_data, span from meta.etl_cursor
    where task_code = p_source and site_id = p_site.site_id;
    span := coalesce((select meta.model_span(m, p_site) from meta.etl_model as m where task_code = p_source),
      meta.copy_span(p_source, p_site), span);
    -- A task that never named the days that it wrote, such as a snapshot, has those of what it reads and holds.
    if isempty(span) then
      select range_agg(days) into span from (
        select (meta.data_span(source, p_site)).span
        from (select distinct source from meta.etl_dependency where task_code = p_source) as d
        union all
        select meta.span_of_rows(target, x.time_column, 'day', p_site, '(,)')
        from meta.etl_task_config as t, unnest(t.targets) as name, to_regclass(name) as target,
          meta.describe_table(target) as x
        where t.task_code = p_source and t.kind = 'transform' and not t.is_windowed and x.time_column is not null
      ) as found (days);
    end if;
  end if;
  has_data := coalesce(has_data, false);
  span := coalesce(span, '{}');
end $$;
