create or replace function etl.is_overridden()
returns boolean language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_run meta.etl_run := meta.current_run();
begin
  if v_run.run_id is null then
    return false;
  end if;
  return meta.is_overridden(meta.task(v_run.task_code), v_run.request_id);
end $$;
comment on function etl.is_overridden is
  'Whether the request gives the running snapshot another value for one of its params. False outside a run.';
