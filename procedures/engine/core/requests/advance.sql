-- Starts each task of a request whose dependencies in that request are through, and says whether all its tasks are.
-- A task waits only for the runs that existed when it started, so a steady stream of other work cannot hold it up.
create or replace function meta.advance(p_part meta.etl_request_site)
returns boolean language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_waiting text[] := p_part.waiting;
  v_started jsonb;
  v_ready text[];
  v_task meta.etl_task_config;
  v_last_run_id bigint;
begin
  select coalesce(jsonb_object_agg(s.key, s.value), '{}') into v_started
  from jsonb_each(p_part.started) as s,
    lateral (select from meta.etl_run as r
             where r.site_id = p_part.site_id and r.task_code = s.key and r.finished_at is null
               and (r.request_id + 0 = p_part.request_id or r.run_id <= s.value::bigint) limit 1) as unfinished;
  if v_started = p_part.started and v_started <> '{}' and not p_part.is_new then
    return false;
  end if;

  loop
    v_ready := array(
      select unnest(v_waiting)
      except
      select d.task_code from meta.etl_dependency as d
      where d.source = any (v_waiting || array(select jsonb_object_keys(v_started))));
    exit when v_ready = '{}';
    v_waiting := array(select unnest(v_waiting) except select unnest(v_ready));

    for v_task in
      select * from meta.etl_task_config as t
      where t.task_code = any (v_ready) and (
        t.grain = 'source' or t.depends_on = '{}' or t.start_at is not null or not t.enabled
        or (select q.processing_mode in ('verify_only', 'increment_verify') from meta.etl_request as q where q.request_id = p_part.request_id)
        or t.params <> '{}' and meta.is_overridden(t, p_part.request_id)
        or (select true from meta.etl_mark as m where m.site_id = p_part.site_id and m.task_code = t.task_code limit 1)
        or (select true from meta.etl_run as r where r.site_id = p_part.site_id and r.task_code = t.task_code and r.finished_at is null limit 1)
        or exists (select from meta.etl_run as r where r.request_id = p_part.request_id and r.site_id = p_part.site_id and r.is_problem))
      order by t.task_code
    loop
      v_last_run_id := meta.start_task(p_part, v_task);
      if v_last_run_id is not null then
        v_started := v_started || jsonb_build_object(v_task.task_code, v_last_run_id);
      end if;
    end loop;
  end loop;

  if v_waiting = '{}' and v_started = '{}' then
    return true;
  end if;
  update meta.etl_request_site set waiting = v_waiting, started = v_started, is_new = false
  where request_id = p_part.request_id and site_id = p_part.site_id;
  return false;
end $$;
