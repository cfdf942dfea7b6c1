-- The part of etl.findings that tells which tasks would not hear of a change, and why.
create or replace function meta.watch_findings()
returns table (pipeline text, task_code text, message text, advice text)
language plpgsql stable security definer set search_path = pg_catalog, pg_temp set jit = off rows 1 as $$
declare
  v_fault record;
begin
  -- Most often there is none, and the query for the readers is not even planned.
  for v_fault in select * from meta.watch_faults() loop
    return query
    select t.pipeline, t.task_code, v_fault.message, v_fault.advice
    from meta.watch_readers as r
    join meta.etl_task_config as t on t.task_code = r.task_code and t.enabled
    where r.table_name = v_fault.table_name;
  end loop;
end $$;
