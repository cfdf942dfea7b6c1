create or replace function dws.days_of_assistants(p_site_id bigint, p_from date, p_to date, p_keys text[])
returns setof date language plpgsql stable set search_path = '' as $$
begin
  return query
  select distinct biz_date from dwd.dwd_assistant_service_log
  where site_id = p_site_id and biz_date >= p_from and biz_date < p_to and (p_keys is null or assistant_id::text = any (p_keys));
end $$;
comment on function dws.days_of_assistants is 'Reach of a changed assistant: those of the given days on which they served. The keys are assistant ids.';
