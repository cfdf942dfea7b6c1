-- Runs one window's procedure and checks. It does not publish them, so it takes no lock that holds up the site.
create or replace function meta.preview_run(p_task_code text, p_site_id bigint, p_span tstzrange, p_empties boolean)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_run_id bigint;
begin
  insert into meta.etl_run (task_code, site_id, span, rebuilds)
  values (p_task_code, p_site_id, p_span, case when p_empties then tstzmultirange(p_span) end)
  returning run_id into v_run_id;
  perform meta.compute_here(v_run_id);
  begin
    perform meta.check_window(meta.current_run());
  exception
    when lock_not_available or deadlock_detected or serialization_failure then
      raise;
    when others then
      raise info using errcode = 'ST003', message = format('%s would not be published: %s', p_task_code, sqlerrm);
  end;
  perform set_config('strata.run_id', '', true);
end $$;
