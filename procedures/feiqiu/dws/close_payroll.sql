create or replace function dws.close_payroll(site_id bigint, month date)
returns integer language plpgsql set search_path = '' as $$
#variable_conflict use_variable
declare
  v_month date := dws.month_of(month);
  v_site etl.sites := (select s from etl.sites as s where s.pipeline = 'feiqiu' and s.site_id = site_id);
  v_span tstzrange := tstzrange(
    etl.day_start(v_month, v_site.time_zone, v_site.day_start), etl.day_start(dws.month_after(month), v_site.time_zone, v_site.day_start));
  v_salaries dws.dws_assistant_salary_calc[];
  v_stale text;
  v_obstacle text;
begin
  -- One statement, so that the salaries and the news that they are up to date are of the same moment.
  select array(select c from dws.dws_assistant_salary_calc as c where c.site_id = site_id and c.salary_month = v_month), (
    select string_agg(distinct s.task_code, ', ') from etl.stale as s
    where s.site_id = site_id and tstzrange(s.window_start, s.window_end) && v_span
      and s.task_code in ('DWD_ASSISTANT_SERVICE_LOG', 'DIM_ASSISTANT', 'DWS_ASSISTANT_DAILY', 'DWS_ASSISTANT_MONTHLY', 'DWS_ASSISTANT_SALARY'))
  into v_salaries, v_stale;

  v_obstacle := case
    when exists (select from dws.dws_payroll_close as c where c.site_id = site_id and c.salary_month = v_month)
      then 'it is closed already; dws.v_salary_adjustments shows what has changed since'
    when upper(v_span) > now() then 'the month has not ended'
    when v_stale is not null then format('work is waiting for %s; run the pipeline first', v_stale)
    when cardinality(v_salaries) = 0 then 'no salary was calculated; check the site and the month'
    else (
      select string_agg(format('assistant %s has the status %s', c.assistant_id, c.status), ', ' order by c.assistant_id)
      from unnest(v_salaries) as c where c.status <> 'ok') end;
  if v_obstacle is not null then
    raise exception 'cannot close % for site %: %', to_char(v_month, 'YYYY-MM'), site_id, v_obstacle using errcode = 'object_not_in_prerequisite_state';
  end if;
  if not etl.covered('ODS_ASSISTANT_LEDGER', site_id) @> v_span then
    raise warning 'closing % although its services were fetched only up to the as-of day, %', to_char(v_month, 'YYYY-MM'), dws.as_of_day(site_id);
  end if;

  insert into dws.dws_payroll_close (site_id, salary_month) values (site_id, v_month);
  insert into dws.dws_payroll_paid (
    site_id, salary_month, assistant_id, tier_code, effective_seconds, base_income, bonus_income, guarantee_topup, sprint_bonus, rank_bonus, gross_salary)
  select c.site_id, c.salary_month, c.assistant_id, c.tier_code, c.effective_seconds,
    c.base_income, c.bonus_income, c.guarantee_topup, c.sprint_bonus, c.rank_bonus, c.gross_salary
  from unnest(v_salaries) as c;
  return cardinality(v_salaries);
end $$;
comment on function dws.close_payroll is 'Keeps a finished month''s salaries as paid, for good, and returns their number. month is any day of it.';
