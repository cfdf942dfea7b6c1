-- The windows of a task that this request must leave: those that failed in it already, and those that read what did.
-- The latter are recorded as skipped, and stay stale.
create or replace function meta.skip_blocked(p_request_id bigint, p_task meta.etl_task_config, p_site meta.etl_site)
returns tstzmultirange language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_problems meta.etl_run[] := array(
    select r from meta.etl_run as r where request_id = p_request_id and site_id = p_site.site_id and is_problem);
  v_own tstzmultirange;
  v_blocked tstzmultirange;
  v_causes text;
begin
  if cardinality(v_problems) = 0 then
    return '{}';
  end if;
  select coalesce(range_agg(span), '{}') into v_own from unnest(v_problems) where task_code = p_task.task_code;

  -- A failed fetch or import blocks nothing: what has landed is still worth publishing.
  select coalesce(range_agg(case when p_task.is_windowed then meta.reading_span(d, p_site, r.span) else '{(,)}' end), '{}'),
    string_agg(distinct d.producer, ', ')
  into v_blocked, v_causes
  from unnest(v_problems) as r
  join meta.transforms using (task_code)
  join meta.etl_dependency as d on d.task_code = p_task.task_code and d.producer = r.task_code;

  if p_task.is_windowed then
    v_blocked := meta.widen(case when p_task.sequential and not isempty(v_blocked)
      then tstzmultirange(tstzrange(lower(v_blocked), null)) else v_blocked end, p_task.grain, p_site);
  end if;
  insert into meta.etl_run (request_id, task_code, site_id, span, status, is_problem, error, finished_at)
  select p_request_id, p_task.task_code, p_site.site_id, span, 'SKIP', true,
    format('it reads %s, which did not succeed', v_causes), clock_timestamp()
  from unnest(v_blocked - v_own) as span;
  return v_blocked + v_own;
end $$;
