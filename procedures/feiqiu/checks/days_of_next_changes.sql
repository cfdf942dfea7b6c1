create or replace function dwd.days_of_next_changes(p_site_id bigint, p_from date, p_to date, p_keys text[])
returns setof date language plpgsql stable set search_path = '' as $$
declare
  v_cards bigint[] := dwd.ids_among(p_keys);
  v_shortly_before timestamptz := p_to - 2; -- lets the index skip a card's past
begin
  if p_keys is null then
    v_cards := array(select distinct card_id from dwd.dwd_member_balance_change where site_id = p_site_id and biz_date >= p_from and biz_date < p_to);
  end if;
  return query select dwd.days_of_silence(p_site_id, p_from, p_to, null);
  return query
  select distinct (
    select n.biz_date from dwd.dwd_member_balance_change as n
    where n.site_id = p_site_id and n.card_id = card and n.create_time > v_shortly_before and n.biz_date >= p_to order by n.create_time limit 1)
  from unnest(v_cards) as card;
end $$;
comment on function dwd.days_of_next_changes is
  'Reach of a balance change: that of any feed''s record, and the day of the card''s next change, which is checked against it. The keys are card ids.';
