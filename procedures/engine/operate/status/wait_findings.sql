-- The part of etl.findings that tells what requests wait for: a worker, or an open transaction.
create or replace function meta.wait_findings()
returns table (pipeline text, site_id bigint, kind text, message text, advice text)
language plpgsql stable security definer set search_path = pg_catalog, pg_temp set jit = off rows 10 as $$
#variable_conflict use_column
declare
  c_brief constant interval := '1 second'; -- Planning holds a site for moments.
begin
  if not exists (select from meta.open_requests) then
    return;
  end if;

  return query
  select pipeline, site_id, 'no_worker',
    format('no worker is alive, and requests wait: %s', string_agg(request_id::text, ', ' order by request_id)),
    'start strata worker'
  from meta.open_requests where not exists (select from etl.workers where is_alive)
  group by pipeline, site_id
  union all
  select pipeline, site_id, 'held',
    format('its requests wait for a transaction of %s (%s), %s %s', a.usename,
      concat_ws(', ', nullif(a.application_name, ''), 'process ' || pid),
      -- PostgreSQL may not show when another role's transaction began.
      case when a.xact_start is null then 'and have waited since' else 'open since' end,
      to_char(began.at at time zone s.time_zone, 'YYYY-MM-DD HH24:MI:SS')),
    format('commit it or roll it back, or run select pg_terminate_backend(%s)', pid)
  from meta.site_holders() as h
  join pg_stat_activity as a using (pid)
  join etl.sites as s using (pipeline, site_id)
  cross join lateral (
    select coalesce(a.xact_start, min(q.created_at))
    from meta.open_requests as p join meta.etl_request as q using (request_id)
    where p.pipeline = h.pipeline and p.site_id = h.site_id) as began (at)
  where pid <> pg_backend_pid() and (a.state like 'idle in transaction%' and a.application_name <> 'strata'
    or began.at < clock_timestamp() - c_brief);
end $$;
