-- Marks the procedures that read a copy or a history, at every site. A history brings no day of its own. A copy's rows
-- do, but unless a time column was declared for it, they may also bear on any day that a reader has built.
create or replace function meta.mark_copy_readers(p_copy meta.etl_copy, p_span tstzmultirange, p_keys text[])
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_pipeline text := (meta.task(p_copy.task_code)).pipeline;
  v_is_by_time boolean := exists (
    select from meta.etl_table where table_name = p_copy.table_name and time_column is not null);
  v_site meta.etl_site;
begin
  for v_site in select (meta.site(pipeline, site_id)).* from meta.etl_site where pipeline = v_pipeline loop
    if p_copy.kind = 'history' then
      perform meta.mark_readers(p_copy.task_code, v_site.site_id, p_keys => p_keys, p_only_built => true,
        p_span => p_span);
      continue;
    end if;
    if p_span is not null then
      perform meta.mark_readers(p_copy.task_code, v_site.site_id, p_keys => p_keys,
        p_span => meta.span_for_reader(p_span, meta.site(v_pipeline, null), v_site));
    end if;
    if coalesce(isempty(p_span), true) or not v_is_by_time then
      perform meta.mark_readers(p_copy.task_code, v_site.site_id, p_keys => p_keys, p_only_built => true,
        p_span => '{(,)}');
    end if;
  end loop;
end $$;
