-- A jump from the card's previous change counts only if all the time between the two was fetched.
select etl.register_check(
  name => 'balance_continuity', task => 'DWD_QUALITY_CHECK', kind => 'custom_sql', blocking => false,
  description => 'a card''s balance change does not add up, or does not start where the one before it ended',
  query => $$
    with odd as materialized (
      select c.*, previous.balance_after as previous_balance, previous.create_time as previous_time
      from dwd.dwd_member_balance_change as c
      left join lateral (
        select p.balance_after, p.create_time from dwd.dwd_member_balance_change as p
        where p.site_id = c.site_id and p.card_id = c.card_id and (p.create_time, p.balance_change_id) < (c.create_time, c.balance_change_id)
        order by p.create_time desc, p.balance_change_id desc limit 1) as previous on true
      where c.site_id = $1 and c.biz_date >= $2 and c.biz_date < $3
        and (c.balance_before + c.change_amount <> c.balance_after or previous.balance_after <> c.balance_before)
    ), used_elsewhere as materialized ( -- The card was used at a sister hall meanwhile.
      select c.balance_change_id from odd as c
      join dwd.dwd_member_balance_change as o on o.card_id = c.card_id and o.create_time between c.previous_time and c.create_time
      where o.site_id = any (array(select site_id from etl.sites where pipeline = 'feiqiu' and site_id <> $1)))
    select balance_change_id, card_id, create_time, previous_balance, balance_before, change_amount, balance_after
    from odd join etl.sites as s on s.pipeline = 'feiqiu' and s.site_id = $1
    where balance_before + change_amount <> balance_after
      or etl.covered('ODS_MEMBER_BALANCE', s.site_id) @> tstzrange(previous_time, create_time)
        and balance_change_id not in (select balance_change_id from used_elsewhere)
    order by create_time, balance_change_id $$);
