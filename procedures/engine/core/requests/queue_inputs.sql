-- Queues a run for each of a request's files, in the order given. An early one goes a priority ahead of the others.
create or replace function meta.queue_inputs(p_request meta.etl_request, p_sites bigint[], p_inputs jsonb)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  c_highest_priority constant integer := 1;
begin
  insert into meta.etl_run (request_id, task_code, site_id, input, priority)
  select p_request.request_id, i.task, i.site_id, i.input,
    greatest(p_request.priority - i.early::integer, c_highest_priority)
  from rows from (jsonb_to_recordset(p_inputs) as (task text, site_id bigint, input jsonb, early boolean))
    with ordinality as i
  where i.task = any (p_request.tasks) and i.site_id = any (p_sites) and (meta.task(i.task)).enabled
  order by i.ordinality;
end $$;
