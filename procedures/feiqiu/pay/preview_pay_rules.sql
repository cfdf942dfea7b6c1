create or replace function dws.preview_pay_rules(
  site_id bigint, rules jsonb, effective_from date, effective_to date default null, login text default null)
returns table (
  salary_month date, assistant_id bigint, pay_before numeric, pay_after numeric, difference numeric, status text,
  month_state text)
language plpgsql stable security definer set search_path = pg_catalog, pg_temp as $$
#variable_conflict use_variable
declare
  v_from date := dws.month_of(effective_from);
  v_to date := dws.month_after(coalesce(effective_to, 'infinity'));
  v_before dws.v_pay_rules[];
  v_after dws.v_pay_rules[];
  v_this_month date;
  v_trial_month date;
  v_closed date[];
begin
  perform etl.check_right('manage_pay', site_id, login);
  perform dws.check_hall(site_id), dws.check_pay_rules(rules, effective_from, effective_to);
  v_before := array(select r from dws.v_pay_rules as r where r.site_id = site_id);
  v_after := array(select p from dws.planned_pay_rules(site_id, rules, effective_from, effective_to) as p);
  v_closed := array(select c.salary_month from dws.dws_payroll_close as c where c.site_id = site_id);
  v_this_month := dws.month_of(etl.today('feiqiu', site_id));

  -- Rules for days that nobody has worked yet are tried on the latest month that is over, or else on this one.
  select coalesce(max(dws.month_of(d.stat_date)) filter (where d.stat_date < v_this_month), v_this_month)
  into v_trial_month
  from dws.dws_assistant_daily_detail as d where d.site_id = site_id
  having max(d.stat_date) < effective_from;
  if v_trial_month is not null then
    v_from := v_trial_month;
    v_to := dws.month_after(v_trial_month);
    v_before := array(select (site_id, rule, '(,)'::daterange) from unnest(v_before) where days @> effective_from);
    v_after := array(select (site_id, rule, '(,)'::daterange) from unnest(v_after) where days @> effective_from);
  end if;

  return query
  select a.salary_month, a.assistant_id, b.gross_salary, a.gross_salary, a.gross_salary - b.gross_salary, a.status,
    case when v_trial_month is not null then 'trial' when a.salary_month = any (v_closed) then 'closed' else 'open' end
  from dws.salaries(site_id, v_from, v_to, v_before) as b
  join dws.salaries(site_id, v_from, v_to, v_after) as a using (salary_month, assistant_id)
  order by 1 desc, 2;
end $$;
comment on function dws.preview_pay_rules is
  'Each assistant''s pay before and after dws.set_pay_rules with the same arguments, in each month concerned. '
  'month_state is open, closed, or trial for an earlier month that stands in for ones not yet worked.';

select etl.require_right('manage_pay', 'dws.preview_pay_rules()');
