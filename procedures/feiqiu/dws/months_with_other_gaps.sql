-- The as-of day can jump across months in either direction, so the days that changed do not tell which months it passed.
create or replace function dws.months_with_other_gaps(p_site_id bigint, date, date, text[])
returns setof date language plpgsql stable set search_path = '' as $$
declare
  v_unfetched datemultirange := dws.unfetched_days(p_site_id);
begin
  return query
  select stat_month from dws.dws_assistant_monthly_summary where site_id = p_site_id and work_days > 0
  except
  select salary_month from dws.dws_assistant_salary_calc
  where site_id = p_site_id
    and unfetched_days = v_unfetched * datemultirange(daterange(salary_month, dws.month_after(salary_month)));
end $$;
comment on function dws.months_with_other_gaps is 'Reach of a sale on pay: the months whose unfetched days, which end at the as-of day, are no longer those that pay was calculated with.';
