create or replace procedure etl.run_stale(pipeline text default null, site_id bigint default null)
language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_pipeline text := meta.choose_pipeline(pipeline, null, site_id);
  v_request_id bigint := meta.enqueue(v_pipeline, site_id,
    array(select t.task_code from meta.transforms as t
      where t.pipeline = v_pipeline and t.procedure is not null and t.enabled),
    null, null, null, null, null, null);
  v_run_id bigint;
  v_request record;
begin
  loop
    v_run_id := meta.next_run(v_request_id);
    exit when v_run_id is null;
    begin
      perform meta.compute_here(v_run_id);
      perform meta.finish_run();
    exception when unique_violation or exclusion_violation then
      if not (select meta.join_run(r, meta.task(r.task_code)) from meta.etl_run as r where r.run_id = v_run_id) then
        raise;
      end if;
    end;
  end loop;
  select q.status, q.error into v_request from etl.requests as q where q.request_id = v_request_id;
  if v_request.status <> 'succeeded' then
    raise exception '%',
      coalesce(v_request.error, 'workers are busy with the same windows: try again when they are done');
  end if;
end $$;
comment on procedure etl.run_stale is
  'Runs the procedures of all that is stale, in order, in the caller''s transaction. Steps written in Go are left '
  'out, so it is meant for tests.';
