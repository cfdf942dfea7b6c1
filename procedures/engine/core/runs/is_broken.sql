-- Whether a failure shows that a task's other windows would fail too: none has succeeded in this request, and either
-- the procedure does not fit its tables, or many single days have failed.
create or replace function meta.is_broken(p_run meta.etl_run, p_task meta.etl_task_config, p_kind text)
returns boolean language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  c_many_failures constant integer := 20;
begin
  return p_task.is_windowed and (
    select count(*) filter (where status = 'SUCC') = 0
      and (p_kind = 'unfit' or count(*) filter (where status in ('FAIL', 'PARTIAL')) + 1 >= c_many_failures)
    from meta.etl_run
    where request_id = p_run.request_id and task_code = p_run.task_code and site_id = p_run.site_id);
end $$;
