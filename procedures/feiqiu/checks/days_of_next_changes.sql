create or replace function dwd.days_of_next_changes(p_site_id bigint, p_from date, p_to date, p_keys text[])
returns setof date language plpgsql stable set search_path = '' as $$
begin
  return query
  select dwd.days_of_silence(p_site_id, p_from, p_to, null)
  union
  -- A change that was deleted or moved no longer names its card, and may have caused any later jump.
  select day
  from etl.check_results as r
  join etl.sites as s using (pipeline, site_id), etl.business_day(r.window_start, s.time_zone, s.day_start) as day
  where r.is_open and r.site_id = p_site_id and r.check_name = 'balance_continuity' and day >= p_to;

  return query
  select (select n.biz_date from dwd.dwd_member_balance_change as n
          where n.site_id = p_site_id and n.card_id = c.card_id and n.create_time > max(c.create_time) order by n.create_time limit 1)
  from dwd.dwd_member_balance_change as c
  where c.site_id = p_site_id and c.biz_date >= p_from and c.biz_date < p_to
  group by c.card_id;
end $$;
comment on function dwd.days_of_next_changes is 'Reach of a balance change: that of any feed''s record, the day of the card''s next change, which is checked against it, and later days with a jump.';
