-- Makes a model stale from when time alone may have changed it: after its lag, or else, if it reads the clock, when
-- the date or the business day next turns.
create or replace function meta.book_next_run(p_model meta.etl_model, p_site_id bigint)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_calendar meta.etl_site := meta.site(p_model.pipeline, null);
  v_due_at timestamptz := least(
    now() + nullif((meta.task(p_model.task_code)).lag, '0'),
    (select min(etl.day_start(etl.business_day(now(), v_calendar.time_zone, turn) + 1, v_calendar.time_zone, turn))
     from unnest(array[time '00:00', v_calendar.day_start]) as turn where p_model.reads_clock));
begin
  delete from meta.etl_mark
  where task_code = p_model.task_code and site_id = p_site_id and due_at > now() and source = task_code;
  insert into meta.etl_mark (task_code, site_id, source, due_at)
  select p_model.task_code, p_site_id, p_model.task_code, v_due_at where v_due_at is not null;
end $$;
