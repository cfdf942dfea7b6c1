-- Whether a window's stored rows differ from what its procedure gives now. Nothing is kept. A procedure that fails, or
-- gives other rows each time, proves nothing.
create or replace function meta.is_wrong(p_task_code text, p_site_id bigint, p_span tstzrange)
returns boolean language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_run_id bigint;
  v_is_wrong boolean := false;
begin
  insert into meta.etl_run (task_code, site_id, span, status, attempts)
  values (p_task_code, p_site_id, p_span, 'RUNNING', 1) returning run_id into v_run_id;
  perform set_config('strata.run_id', v_run_id::text, true), set_config('jit', 'off', true);
  if meta.changes_rows() then
    v_is_wrong := not meta.changes_rows();
  end if;
  raise sqlstate 'ST000'; -- This undoes it all.
exception when others then
  return v_is_wrong;
end $$;
