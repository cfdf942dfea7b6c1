create or replace function dws.console_work(p_site_id bigint, out levels text, out first_month date)
language plpgsql stable set search_path = '' as $$
begin
  select array_to_string(array_agg(distinct assistant_level order by assistant_level), ', '),
    dws.month_of(min(stat_date))
  into levels, first_month
  from dws.dws_assistant_daily_detail where site_id = p_site_id;
end $$;
comment on function dws.console_work is 'The levels at which a hall''s assistants have worked, and since which month.';
