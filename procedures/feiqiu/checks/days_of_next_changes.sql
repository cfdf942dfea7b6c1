create or replace function dwd.days_of_next_changes(p_site_id bigint, p_from date, p_to date, p_keys text[])
returns setof date language plpgsql stable set search_path = '' as $$
begin
  return query
  select p_from + pg_catalog.generate_series(0, p_to - p_from - 1)
  union
  select (select n.biz_date from dwd.dwd_member_balance_change as n
          where n.site_id = p_site_id and n.card_id = c.card_id and n.create_time > max(c.create_time) order by n.create_time limit 1)
  from dwd.dwd_member_balance_change as c
  where c.site_id = p_site_id and c.biz_date >= p_from and c.biz_date < p_to
  group by c.card_id;
end $$;
comment on function dwd.days_of_next_changes is 'Reach of a balance change: its own day, and that of the card''s next change, which is checked against it.';
