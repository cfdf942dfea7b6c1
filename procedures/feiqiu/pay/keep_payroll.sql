create or replace function dws.keep_payroll()
returns trigger language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  if tg_op = 'INSERT' then
    if not exists (select from dws.dws_payroll_close as c where c.site_id = new.site_id and c.salary_month = new.salary_month and c.closed_at <> now()) then
      return new; -- The month is being closed.
    end if;
  end if;
  raise exception 'a closed payroll cannot be changed' using errcode = 'restrict_violation',
    hint = 'dws.v_salary_adjustments lists the differences to settle with a later one.';
end $$;
comment on function dws.keep_payroll is 'Refuses any change to a closed payroll.';

create or replace trigger closed_for_good before update or delete or truncate on dws.dws_payroll_close execute function dws.keep_payroll();
create or replace trigger closed_for_good before update or delete or truncate on dws.dws_payroll_paid execute function dws.keep_payroll();
create or replace trigger closed_to_more before insert on dws.dws_payroll_paid for each row execute function dws.keep_payroll();
create or replace trigger closed_for_good before update or delete or truncate on dws.dws_payroll_working
execute function dws.keep_payroll();
create or replace trigger closed_to_more before insert on dws.dws_payroll_working
for each row execute function dws.keep_payroll();
