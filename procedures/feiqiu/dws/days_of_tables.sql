create or replace function dws.days_of_tables(p_site_id bigint, p_from date, p_to date, p_keys text[])
returns setof date language plpgsql stable set search_path = '' as $$
begin
  return query
  select distinct biz_date from dwd.dwd_settlement_head
  where site_id = p_site_id and biz_date >= p_from and biz_date < p_to and (p_keys is null or table_id::text = any (p_keys));
end $$;
comment on function dws.days_of_tables is 'Reach of a changed table: those of the given days on which it had a bill. The keys are table ids.';
