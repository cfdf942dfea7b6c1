-- The stale tasks that a request left out although its own tasks read them, directly or not.
create or replace function meta.stale_dependencies(p_request_id bigint)
returns text[] language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_request meta.etl_request := meta.request(p_request_id);
  v_left_out text[] := array(
    with recursive needed (task_code) as (
      select unnest(v_request.tasks)
      union
      select d.producer from needed join meta.etl_dependency as d using (task_code)
    )
    select task_code from needed join meta.transforms using (task_code) where task_code <> all (v_request.tasks));
begin
  if v_left_out = '{}' then
    return '{}';
  end if;
  -- Every command ends with this, so etl.stale, which is slow to plan, is asked only if something may be stale.
  -- The request has looked at the watched tables of its own pipeline.
  if not exists (select from meta.etl_mark where task_code = any (v_left_out))
    and not exists (select from meta.etl_run where task_code = any (v_left_out) and finished_at is null)
    and not exists (
      select from meta.etl_task_config where task_code = any (v_left_out) and pipeline <> v_request.pipeline)
  then
    return '{}';
  end if;
  return array(
    select distinct task_code from etl.stale
    where task_code = any (v_left_out)
      and (site_id = coalesce(v_request.site_id, site_id) or pipeline <> v_request.pipeline)
    order by task_code);
end $$;
