-- Moves a request on at one site, and says whether it is through there. Each of its tasks is in one of three states:
-- waiting (in meta.etl_request_site.waiting), started (in meta.etl_request_task) or through (in neither).
create or replace function meta.advance(p_part meta.etl_request_site)
returns boolean language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_has_news boolean := meta.pass_finished_tasks(p_part) or p_part.is_new;
  v_waiting text[] := p_part.waiting;
  v_started text[] := array(
    select task_code from meta.etl_request_task where request_id = p_part.request_id and site_id = p_part.site_id);
  v_has_passed_idle boolean := false;
  v_ready text[];
  v_task meta.etl_task_config;
begin
  if not v_has_news and v_started <> '{}' then
    return false;
  end if;

  -- A task with nothing to do is through at once, which may make others ready.
  loop
    v_ready := array(
      select unnest(v_waiting)
      except
      select task_code from meta.etl_dependency where producer = any (v_waiting || v_started));
    exit when v_ready = '{}';
    v_waiting := array(select unnest(v_waiting) except select unnest(v_ready));

    for v_task in select * from meta.tasks_with_work(p_part, v_ready) loop
      if meta.start_task(p_part, v_task) then
        v_started := v_started || v_task.task_code;
      end if;
    end loop;
    -- Where all is quiet, the rest is passed in one step, and not one link of a chain at a time.
    if v_started = '{}' and v_waiting <> '{}' and not v_has_passed_idle then
      v_waiting := meta.tasks_worth_waiting(p_part, v_waiting);
      v_has_passed_idle := true;
    end if;
  end loop;

  if v_waiting = '{}' and v_started = '{}' then
    return true;
  end if;
  update meta.etl_request_site set waiting = v_waiting, is_new = false
  where request_id = p_part.request_id and site_id = p_part.site_id and (is_new or waiting <> v_waiting);
  return false;
end $$;
