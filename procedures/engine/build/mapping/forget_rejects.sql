create or replace function meta.forget_rejects(p_task_code text, p_site_id bigint, p_keys text[]) returns void
language plpgsql set search_path = '' as $$
begin
  -- Most tasks have none, and are spared planning for a long list of keys.
  if exists (select from meta.etl_reject where task_code = p_task_code and site_id = p_site_id) then
    delete from meta.etl_reject
    where task_code = p_task_code and site_id = p_site_id and (p_keys is null or record_key = any (p_keys));
  end if;
end $$;

comment on function meta.forget_rejects is
  'Removes a mapping''s rejects for some keys (NULL: all), which are about to be judged again.';
