-- Makes stale what a run computes, since its code may not be the one that stays.
create or replace function meta.mark_run_again(p_run meta.etl_run)
returns void language sql set search_path = pg_catalog, pg_temp as $$
  insert into meta.etl_mark (task_code, site_id, span, keys)
  select task_code, p_run.site_id, meta.run_window(p_run), p_run.keys
  from meta.transforms where task_code = p_run.task_code and not p_run.is_trial
$$;
