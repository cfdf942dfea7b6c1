create or replace function meta.is_verified(p_request meta.etl_request, p_task_code text)
returns boolean
language plpgsql stable
set search_path = pg_catalog, pg_temp
as $$
begin
  if p_request.processing_mode in ('verify_only', 'increment_verify') then
    return p_task_code = any(meta.verified_tasks(p_request.pipeline, p_request.params));
  end if;
  return false;
end $$;

comment on function meta.is_verified is 'Whether a request compares this task''s ODS table with its source by content.';
