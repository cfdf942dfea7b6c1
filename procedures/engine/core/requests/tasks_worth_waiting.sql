-- Those of a request's waiting tasks that have work at a site, or read one that has, directly or not.
create or replace function meta.tasks_worth_waiting(p_part meta.etl_request_site, p_waiting text[])
returns text[] language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_busy text[] := array(select task_code from meta.tasks_with_work(p_part, p_waiting));
begin
  if v_busy = '{}' then
    return '{}';
  end if;
  return array(
    with recursive reached (task_code) as (
      select unnest(v_busy)
      union
      select d.task_code from reached as r join meta.etl_dependency as d on d.producer = r.task_code
    )
    select task_code from reached intersect select unnest(p_waiting));
end $$;
