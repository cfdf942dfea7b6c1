-- meta.give_up for when that may be what fails. The runs then only end, and leave their windows stale.
create or replace function meta.end_runs_anyhow(p_run_ids bigint[], p_status text, p_error text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  perform meta.give_up(p_run_ids, p_status, p_error);
exception when others then
  insert into meta.etl_mark (task_code, site_id, span, keys, is_rebuild)
  select r.task_code, r.site_id, tstzmultirange(r.span), r.keys, r.rebuilds is not null
  from meta.etl_run as r join meta.etl_task_config as t using (task_code)
  where r.run_id = any (p_run_ids) and not r.is_trial and (t.kind = 'transform' or r.keys is not null);
  update meta.etl_run set status = p_status, is_problem = true, error = p_error, finished_at = clock_timestamp(),
    input = meta.kept_input(input, queue)
  where run_id = any (p_run_ids);
end $$;
