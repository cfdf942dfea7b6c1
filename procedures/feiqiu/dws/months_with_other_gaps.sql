-- The as-of day can jump across months in either direction, so the days that changed do not tell which months it passed.
create or replace function dws.months_with_other_gaps(p_site_id bigint, date, date, text[])
returns setof date language plpgsql stable set search_path = '' as $$
declare
  v_unfetched datemultirange := dws.unfetched_days(p_site_id);
  v_built tstzmultirange := etl.covered('DWS_ASSISTANT_SALARY', p_site_id);
  v_is_running boolean := exists (
    select from etl.runs where task_code = 'DWS_ASSISTANT_SALARY' and site_id = p_site_id and finished_at is null);
begin
  return query
  select stat_month from dws.dws_assistant_monthly_summary where site_id = p_site_id and work_days > 0
    -- A month whose pay was never begun is stale anyway, and need not wait for the sales of another.
    and (v_is_running or stat_month::timestamptz + interval '14 days' <@ v_built)
  except
  select salary_month from dws.dws_assistant_salary_calc
  where site_id = p_site_id
    and unfetched_days = v_unfetched * datemultirange(daterange(salary_month, dws.month_after(salary_month)));
end $$;
comment on function dws.months_with_other_gaps is 'Reach of a sale on pay: the months whose unfetched days, which end at the as-of day, are no longer those that pay was calculated with.';
