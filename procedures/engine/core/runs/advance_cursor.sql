-- Adds to what a task has covered. last_end follows only as far as there is no gap after last_start.
create or replace function meta.advance_cursor(p_run meta.etl_run, p_span tstzmultirange)
returns void language plpgsql set search_path = pg_catalog, pg_temp set plan_cache_mode = force_generic_plan set enable_seqscan = off as $$
declare
  v_cursor meta.etl_cursor;
begin
  select * into v_cursor from meta.etl_cursor where task_code = p_run.task_code and site_id = p_run.site_id;
  v_cursor.covered := coalesce(v_cursor.covered, '{}') + p_span;
  v_cursor.last_start := coalesce(v_cursor.last_start, p_run.origin, lower(p_span));
  v_cursor.last_end := (select upper(r) from unnest(v_cursor.covered) as r where r @> v_cursor.last_start);

  insert into meta.etl_cursor (task_code, site_id, last_start, last_end, covered, last_run_id, updated_at)
  values (p_run.task_code, p_run.site_id, v_cursor.last_start, v_cursor.last_end, v_cursor.covered, p_run.run_id, clock_timestamp())
  on conflict (task_code, site_id) do update set last_start = excluded.last_start, last_end = excluded.last_end,
    covered = excluded.covered, last_run_id = excluded.last_run_id, updated_at = excluded.updated_at;
end $$;
