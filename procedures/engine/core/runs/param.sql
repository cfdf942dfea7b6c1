create or replace function etl.param(name text)
returns text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return (
    select coalesce(q.params ->> name, t.params ->> name)
    from meta.etl_run as r
    join meta.etl_task_config as t using (task_code)
    left join meta.etl_request as q using (request_id)
    where r.run_id = meta.current_run_id());
end $$;
comment on function etl.param is
  'A parameter of the running window: the request''s value, else the task''s. NULL outside a run.';
