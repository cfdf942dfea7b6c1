-- Opens the incidents of failures that were only notes, until their tasks came to be needed.
create or replace function meta.report_needed_failures()
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  if not exists (select from meta.etl_failure) then
    return;
  end if;
  perform meta.open_incident(t.pipeline, f.site_id, f.kind, f.subject, task_code,
    concat(meta.describe_span(task_code, f.site_id, f.span), ': ',
      case f.kind when 'rejected' then 'every record of a load was set aside' else f.error end))
  from meta.etl_failure as f
  join meta.etl_task_config as t using (task_code)
  join meta.etl_site as s on s.pipeline = t.pipeline and s.site_id = f.site_id
  where task_code in (select task_code from meta.needed_tasks) and (f.error is not null or f.kind = 'rejected');
end $$;
