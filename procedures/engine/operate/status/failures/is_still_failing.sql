-- Whether some failure remains that the incident with a subject stands for.
create or replace function meta.is_still_failing(p_site_id bigint, p_subject text, p_kind text default 'failure')
returns boolean language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return exists (
    select from meta.etl_failure
    where site_id = p_site_id and subject = p_subject and kind = p_kind
      and task_code in (select task_code from meta.needed_tasks));
end $$;
