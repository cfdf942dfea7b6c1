-- Has a request wait again, at one site, for those of some tasks that it names. The caller holds the site's lock.
create or replace function meta.take_up_again(p_request_id bigint, p_site_id bigint, p_tasks text[])
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_tasks text[] := array(select unnest(p_tasks) intersect select unnest((meta.request(p_request_id)).tasks));
begin
  delete from meta.etl_request_task
  where request_id = p_request_id and site_id = p_site_id and task_code = any (v_tasks);
  update meta.etl_request_site set waiting = array(select distinct unnest(waiting || v_tasks)), is_new = true
  where request_id = p_request_id and site_id = p_site_id;
end $$;
