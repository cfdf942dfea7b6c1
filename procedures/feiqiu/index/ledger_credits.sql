-- A function, since Citus would send a query that names the ledger's table to a worker whole, along with its call of dws.meetings.
create or replace function dws.ledger_credits(p_site_id bigint, p_as_of date, p_lookback_days integer)
returns table (member_id bigint, assistant_id bigint, age integer, amount numeric)
language plpgsql stable set search_path = '' as $$
begin
  return query
  select a.member_id, a.assistant_id, p_as_of - a.biz_date, a.amount::numeric
  from dws.dws_ml_manual_alloc as a
  where a.site_id = p_site_id and a.biz_date <= p_as_of and a.biz_date > p_as_of - p_lookback_days;
end $$;
comment on function dws.ledger_credits is 'The top-ups that the manual ledger credits to assistants within the look-back, with their age in days.';
