create or replace function dws.close_payroll(site_id bigint, month date, login text default null)
returns integer language plpgsql security definer set search_path = pg_catalog, pg_temp as $$
#variable_conflict use_variable
declare
  v_closed_by text := etl.check_right('manage_pay', site_id, login);
  v_month date := dws.month_of(month);
  v_salaries dws.dws_assistant_salary_calc[];
  v_lines jsonb;
  v_blockers text;
begin
  perform pg_advisory_xact_lock(hashtextextended('dws.close_payroll', site_id));
  -- One statement, so that the salaries and the news that they are up to date are of the same moment.
  select dws.month_salaries(site_id, v_month), dws.pay_lines(site_id, v_month),
    (select string_agg(b.reason, '; ') from dws.payroll_blockers(site_id, month, login) as b)
  into v_salaries, v_lines, v_blockers;
  if v_blockers is not null then
    raise exception 'cannot close % for site %: %', to_char(v_month, 'YYYY-MM'), site_id, v_blockers
      using errcode = 'object_not_in_prerequisite_state';
  end if;

  insert into dws.dws_payroll_close (site_id, salary_month, closed_by) values (site_id, v_month, v_closed_by);
  insert into dws.dws_payroll_paid (
    site_id, salary_month, assistant_id, tier_code, effective_seconds,
    base_income, bonus_income, guarantee_topup, sprint_bonus, rank_bonus, gross_salary)
  select c.site_id, c.salary_month, c.assistant_id, c.tier_code, c.effective_seconds,
    c.base_income, c.bonus_income, c.guarantee_topup, c.sprint_bonus, c.rank_bonus, c.gross_salary
  from unnest(v_salaries) as c;
  insert into dws.dws_payroll_working (site_id, salary_month, assistant_id, line, working, working_zh)
  select l.site_id, l.salary_month, l.assistant_id, l.line, l.working, l.working_zh
  from jsonb_populate_recordset(null::dws.v_console_pay_line, v_lines) as l;
  return cardinality(v_salaries);
end $$;
comment on function dws.close_payroll is
  'Keeps a finished month''s salaries as paid, for good, and returns their number. month is any day of it.';

select etl.require_right('manage_pay', 'dws.close_payroll()');
