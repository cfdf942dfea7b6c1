-- Marks the procedures that read a model. Models that read it learn of its rows through its triggers.
-- Unless its rows belong to their days alone, a change may bear on any day that a reader has built.
create or replace function meta.report_model_change(p_model meta.etl_model, p_site_id bigint, p_span tstzmultirange)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_site meta.etl_site;
begin
  for v_site in
    select (meta.site(pipeline, site_id)).* from meta.etl_site
    where pipeline = p_model.pipeline and (site_id = p_site_id or not p_model.is_by_site)
  loop
    if p_span is not null then
      perform meta.mark_readers(p_model.task_code, v_site.site_id,
        p_span => meta.span_for_reader(p_span, meta.site(p_model.pipeline, null), v_site));
    end if;
    if p_span is null or not p_model.is_by_time then
      perform meta.mark_readers(p_model.task_code, v_site.site_id, p_span => '{(,)}', p_only_built => true);
    end if;
  end loop;
end $$;
