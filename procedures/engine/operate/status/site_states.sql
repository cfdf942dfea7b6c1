-- The rows of etl.status_report. A view could not keep its estimates from having it compiled, which takes seconds.
create or replace function meta.site_states()
returns table (
  pipeline text, site_id bigint, time_zone text, state text, data_through timestamptz, last_success_at timestamptz,
  open_requests bigint, next_scheduled_at timestamptz, reason text, oldest_confirmed_at timestamptz,
  findings json, sources json)
language plpgsql stable security definer set search_path = pg_catalog, pg_temp set jit = off
set timezone = 'UTC' -- A zone's old offsets have seconds, which JSON's readers refuse.
set work_mem = '64MB' -- The cursors of 1,000 sites are then grouped in memory.
rows 10 as $$
#variable_conflict use_column
begin
  return query
  with found as (
    select pipeline, site_id, array_agg(kind) filter (where is_fault) as faults,
      (array_agg(message order by position, message) filter (where is_fault))[1] as reason,
      json_agg(json_build_object('kind', kind, 'is_fault', is_fault, 'message', message, 'advice', advice)
        order by position, message) as findings
    from etl.findings group by pipeline, site_id
  ), asked as (
    select pipeline, site_id, count(*) as open_requests from meta.open_requests group by pipeline, site_id
  ), scheduled as (
    select pipeline, site_id, min(next_at) as next_at from etl.schedules where waiting_for is null
    group by pipeline, site_id
  ), confirmed as (
    select pipeline, site_id, min(confirmed_at) as oldest,
      json_agg(json_build_object('source', source, 'oldest_confirmed_at', confirmed_at) order by source) as sources
    from (
      select c.pipeline, c.site_id, e.source, min(c.confirmed_at) as confirmed_at
      from meta.oldest_confirmations as c
      join meta.etl_endpoint as e on e.task_code = c.task_code and e.kind <> 'embedded'
      group by c.pipeline, c.site_id, e.source) as of_source
    group by pipeline, site_id
  )
  select pipeline, site_id, s.time_zone,
    case
      when f.faults && '{failure,rejected,token,schedule}' then 'failing'
      when f.faults && '{no_worker,no_token,held}' then 'waiting'
      when w.open_requests > 0 then 'updating'
      when f.faults is not null then 'stale'
      when p.last_success_at is null then 'empty'
      else 'fresh'
    end,
    p.data_through, p.last_success_at, coalesce(w.open_requests, 0), d.next_at, f.reason, c.oldest,
    coalesce(f.findings, '[]'), coalesce(c.sources, '[]')
  from etl.sites as s
  left join found as f using (pipeline, site_id)
  left join asked as w using (pipeline, site_id)
  left join scheduled as d using (pipeline, site_id)
  left join confirmed as c using (pipeline, site_id)
  left join meta.site_progress as p using (pipeline, site_id);
end $$;
