create or replace function dws.payroll_blockers(site_id bigint, month date, login text default null)
returns table (blocker text, assistant_id bigint, reason text)
language plpgsql stable security definer set search_path = pg_catalog, pg_temp as $$
#variable_conflict use_variable
declare
  v_month date := dws.month_of(month);
  v_site etl.sites := (select s from etl.sites as s where s.pipeline = 'feiqiu' and s.site_id = site_id);
  v_span tstzrange := tstzrange(
    etl.day_start(v_month, v_site.time_zone, v_site.day_start),
    etl.day_start(dws.month_after(month), v_site.time_zone, v_site.day_start));
  v_salaries dws.dws_assistant_salary_calc[];
  v_stale text;
  v_rejects bigint;
begin
  perform etl.check_right('pay', site_id, login), dws.check_hall(site_id);
  if exists (select from dws.dws_payroll_close as c where c.site_id = site_id and c.salary_month = v_month) then
    return query values
      ('closed', null::bigint, 'it is closed already; dws.v_salary_adjustments shows what has changed since');
    return;
  end if;
  v_salaries := dws.month_salaries(site_id, v_month);
  select string_agg(distinct s.task_code, ', ') into v_stale from etl.stale as s
  where s.site_id = site_id and tstzrange(s.window_start, s.window_end) && v_span
    and s.task_code = any (dws.pay_tasks());
  -- A record has a reject for each bad field. An assistant has no day, and their level may bear on any month.
  select count(distinct (r.entity, r.record_key)) filter (where r.record_key is not null)
    + count(*) filter (where r.record_key is null)
  into v_rejects from etl.rejects as r
  where r.site_id = site_id and not r.repaired and not r.superseded
    and r.task_code in (select t.task_code from etl.tasks as t where t.pipeline = 'feiqiu')
    and case r.entity
      when 'assistant_accounts_master' then true
      when 'assistant_service_records' then
        (daterange(v_month, dws.month_after(month)) @> any (dws.rejected_service_days(r, v_site))) is not false
    end;

  return query
  select b.name, null::bigint, b.why
  from (values
    ('not_ended', upper(v_span) > now(), 'the month has not ended'),
    ('work_waiting', v_stale is not null, format('work is waiting for %s; run the pipeline first', v_stale)),
    ('set_aside', v_rejects > 0, format('records of services or assistants are set aside: %s; see etl.rejects, '
      'and correct and fetch them again, or call etl.dismiss_rejects', v_rejects)),
    ('no_salary', cardinality(v_salaries) = 0, 'no salary was calculated; check the site and the month'),
    ('not_fetched', upper(v_span) <= now() and not etl.covered('ODS_ASSISTANT_LEDGER', site_id) @> v_span,
      'its services were not fetched in full; fetch the month first')) as b (name, applies, why)
  where b.applies
  union all (
    select c.status, c.assistant_id, format('assistant %s has the status %s', c.assistant_id, c.status)
    from unnest(v_salaries) as c where c.status <> 'ok' order by c.assistant_id)
  union all (
    select 'negative_pay', c.assistant_id,
      format('assistant %s would be paid %s; a tier keeps more than the price', c.assistant_id, c.gross_salary)
    from unnest(v_salaries) as c where c.gross_salary < 0 order by c.assistant_id);
end $$;
comment on function dws.payroll_blockers is
  'One row for each thing that keeps dws.close_payroll from closing a month. month is any day of it.';

select etl.require_right('pay', 'dws.payroll_blockers()');
