-- As JSON, since a Citus node does not know the view's type.
create or replace function dws.pay_lines(p_site_id bigint, p_month date, p_assistant_id bigint default null)
returns jsonb language plpgsql stable set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_custom_plan as $$
begin
  return (
    select jsonb_agg(jsonb_build_object('site_id', site_id, 'salary_month', salary_month, 'assistant_id', assistant_id,
      'position', position, 'line', line, 'amount', amount, 'working', working, 'working_zh', working_zh))
    from dws.v_console_pay_line
    where site_id = p_site_id and salary_month = p_month and (p_assistant_id is null or assistant_id = p_assistant_id));
end $$;
comment on function dws.pay_lines is
  'The rows of dws.v_console_pay_line for a month, of all assistants or of one. NULL if there are none.';
