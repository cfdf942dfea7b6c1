create or replace function etl.param(name text)
returns text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_asked text;
  v_usual text;
  v_run meta.etl_run;
begin
  select q.params ->> name, t.params ->> name into v_asked, v_usual
  from meta.etl_run as r
  join meta.etl_task_config as t using (task_code)
  left join meta.etl_request as q using (request_id)
  where r.run_id = meta.current_run_id();
  if v_asked is null or v_asked = v_usual then
    return v_usual;
  end if;

  v_run := meta.current_run();
  if meta.run_params(v_run, meta.task(v_run.task_code)) ->> name is distinct from v_asked then
    return v_usual;
  end if;
  perform set_config('strata.overridden_run_id', v_run.run_id::text, true);
  return v_asked;
end $$;
comment on function etl.param is
  'A parameter of the running window: the request''s value, else the task''s. NULL outside a run.';
