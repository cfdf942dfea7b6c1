-- A jump from the card's previous change counts only if all the time between the two was fetched.
select etl.register_check(
  name => 'balance_continuity', task => 'DWD_QUALITY_CHECK', kind => 'custom_sql', blocking => false,
  description => 'a card''s balance change does not add up, or does not start where the one before it ended',
  query => $$
    select c.balance_change_id, c.card_id, c.create_time, previous.balance_after as previous_balance, c.balance_before, c.change_amount, c.balance_after
    from dwd.dwd_member_balance_change as c
    left join lateral (
      select p.balance_after, p.create_time from dwd.dwd_member_balance_change as p
      where p.site_id = c.site_id and p.card_id = c.card_id and (p.create_time, p.balance_change_id) < (c.create_time, c.balance_change_id)
      order by p.create_time desc, p.balance_change_id desc limit 1) as previous on true
    where c.site_id = p_site_id and c.biz_date >= p_from and c.biz_date < p_to
      and (c.balance_before + c.change_amount <> c.balance_after
        or previous.balance_after <> c.balance_before
          and etl.covered('ODS_MEMBER_BALANCE', p_site_id) @> tstzrange(previous.create_time, c.create_time)
          and not exists ( -- The card was used at a sister hall meanwhile.
            select from dwd.dwd_member_balance_change as o
            where o.site_id = any (array(select site_id from etl.sites where pipeline = 'feiqiu' and site_id <> p_site_id))
              and o.card_id = c.card_id and o.create_time between previous.create_time and c.create_time))
    order by c.create_time, c.balance_change_id $$);
