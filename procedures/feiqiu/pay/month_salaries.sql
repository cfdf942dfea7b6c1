-- A function, since Citus would send its caller's statement to a node whole, along with the other calls in it.
create or replace function dws.month_salaries(p_site_id bigint, p_month date)
returns dws.dws_assistant_salary_calc[] language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return array(select c from dws.dws_assistant_salary_calc as c where site_id = p_site_id and salary_month = p_month);
end $$;
comment on function dws.month_salaries is 'A month''s salaries as they were last calculated.';
