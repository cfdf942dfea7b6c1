-- Adds a run to what its task has covered: its window, what it fetched, or else the days that it said it changed.
-- last_end follows only as far as there is no gap after last_start. The caller holds the site's lock.
create or replace function meta.advance_cursor(
  p_run meta.etl_run, p_task meta.etl_task_config, p_site meta.etl_site, p_fetched tstzrange, p_has_own_params boolean)
returns void language plpgsql set search_path = pg_catalog, pg_temp
set enable_seqscan = off -- A plan that is cached while meta.etl_cursor is tiny would go on reading all of it.
as $$
declare
  v_cursor meta.etl_cursor;
  v_span tstzmultirange;
begin
  if p_task.is_windowed then
    v_span := meta.run_window(p_run);
  elsif p_task.kind = 'fetch' then
    v_span := tstzmultirange(coalesce(p_fetched, 'empty'));
  else
    select coalesce(range_agg(r), '{}') into v_span from unnest(p_run.changed) as r
    where isfinite(lower(r)) and isfinite(upper(r));
  end if;
  if p_fetched is not null then
    perform meta.mark_coverage(p_run, p_site, p_fetched);
  end if;

  select * into v_cursor from meta.etl_cursor where task_code = p_run.task_code and site_id = p_run.site_id;
  v_cursor.covered := coalesce(v_cursor.covered, '{}') + v_span;
  v_cursor.given_up := coalesce(v_cursor.given_up, '{}') - v_span;
  v_cursor.kept := case when p_has_own_params then coalesce(v_cursor.kept, '{}') + v_span
    else coalesce(v_cursor.kept, '{}') - v_span end;
  v_cursor.overridden := case when p_has_own_params and p_task.is_windowed
    then coalesce(v_cursor.overridden, '{}') + v_span else coalesce(v_cursor.overridden, '{}') - v_span end;
  v_cursor.last_start := coalesce(v_cursor.last_start, p_run.origin, lower(v_span));
  v_cursor.last_end := meta.gapless_end(v_cursor);

  insert into meta.etl_cursor (
    task_code, site_id, last_start, last_end, covered, kept, overridden, last_run_id, updated_at)
  values (p_run.task_code, p_run.site_id, v_cursor.last_start, v_cursor.last_end, v_cursor.covered, v_cursor.kept,
    v_cursor.overridden, p_run.run_id, clock_timestamp())
  on conflict (task_code, site_id) do update set last_start = excluded.last_start, last_end = excluded.last_end,
    covered = excluded.covered, given_up = v_cursor.given_up, kept = excluded.kept, overridden = excluded.overridden,
    last_run_id = excluded.last_run_id, updated_at = excluded.updated_at;
  if v_cursor.task_code is null then
    perform meta.follow_first_success(p_run, p_task.pipeline);
  end if;
end $$;
