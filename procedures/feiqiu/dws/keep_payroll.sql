create or replace function dws.keep_payroll()
returns trigger language plpgsql set search_path = '' as $$
begin
  raise exception 'a closed payroll cannot be changed' using errcode = 'restrict_violation',
    hint = 'dws.v_salary_adjustments lists the differences to settle with a later one.';
end $$;
comment on function dws.keep_payroll is 'Refuses any change to a closed payroll.';

create or replace trigger closed_for_good before update or delete or truncate on dws.dws_payroll_close execute function dws.keep_payroll();
create or replace trigger closed_for_good before update or delete or truncate on dws.dws_payroll_paid execute function dws.keep_payroll();
