-- Tells the procedures that read a stand-in of its rows, as the task that it stands in for would have.
create function test.report_given(p_relation regclass)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  perform case when m.task_code is null then meta.mark_readers(t.task_code, s.site_id, p_span => '{(,)}')
    else meta.report_model_change(m, s.site_id, meta.model_span(m, meta.site(s.pipeline, s.site_id))) end
  from meta.task_targets as t
  join meta.etl_site as s using (pipeline)
  left join meta.etl_model as m using (task_code)
  where t.table_oid = p_relation and p_relation::text in (select name from test.stand_ins);
end $$;
