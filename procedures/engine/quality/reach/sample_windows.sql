-- An idle worker's look for a reach that is too short. It takes one task and site that has run since the last look, and
-- compares the windows beside its latest one and beside one other. If one is wrong, the task is mended.
create or replace function meta.sample_windows()
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_cursor meta.etl_cursor;
  v_task meta.etl_task_config;
  v_site meta.etl_site;
  v_beside record;
begin
  perform meta.hold_off_deploys();
  if exists (select from meta.open_requests) or not pg_try_advisory_xact_lock(hashtextextended('strata sample', 0))
  then
    return;
  end if;
  -- Each task has the same chance, however many sites it has.
  select c.* into v_cursor
  from (select task_code from meta.transforms
    where is_windowed and worker = 'sql' and enabled and targets <> '{}'
      and task_code not in (select task_code from meta.etl_short_reach where reaches_all)
    order by random()) as t
  cross join lateral (
    select * from meta.etl_cursor as c
    where c.task_code = t.task_code and c.last_run_id is distinct from c.sampled_run_id
    order by c.updated_at desc limit 1) as c
  limit 1;
  if not found then
    return;
  end if;
  v_task := meta.task(v_cursor.task_code);
  v_site := meta.site(v_task.pipeline, v_cursor.site_id);
  -- No run may write these tables meanwhile.
  if not pg_try_advisory_xact_lock_shared(meta.turn_key(v_task.pipeline, v_site.site_id)) or exists (
    select from meta.etl_table, unnest(producers) as producer
    where v_task.task_code = any (producers) and not pg_try_advisory_xact_lock(meta.readers_key(producer)))
  then
    return;
  end if;

  for v_beside in
    with redone as (
      select run_id, span from meta.etl_run
      where site_id = v_site.site_id and task_code = v_task.task_code and finished_at is not null
        and run_id > coalesce(v_cursor.sampled_run_id, 0) and status = 'SUCC' and rebuilds is null and not is_trial
    ), chosen as (
      (select span from redone order by run_id desc limit 1) union (select span from redone order by random() limit 1)
    )
    select b.span, bool_or(b.is_later) as is_later
    from chosen, meta.windows_beside(v_task, v_site, chosen.span) as b
    group by b.span order by is_later desc, b.span
  loop
    continue when not meta.is_wrong(v_task.task_code, v_site.site_id, v_beside.span);
    -- Asked afterwards, so that a change which the computation has seen is seen here too.
    if meta.is_at_rest(v_task.task_code, v_site.site_id) then
      perform meta.widen_reach(v_task, v_site, v_beside.span, v_beside.is_later or meta.reads_own_rows(v_task));
      perform meta.enqueue_mending(v_task);
    end if;
    exit;
  end loop;
  update meta.etl_cursor set sampled_run_id = v_cursor.last_run_id
  where task_code = v_cursor.task_code and site_id = v_cursor.site_id;
end $$;
