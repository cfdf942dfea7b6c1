create or replace view meta.site_sources as
select s.pipeline, s.site_id, c.source,
  coalesce(k.setting, c.refresh_token_variable, c.client_secret_variable, c.token_variable) as setting,
  k.expires_at, k.rejected_at,
  -- "in" reads the workers' queues once, and not for each site.
  n.queue in (select unnest(queues) from etl.workers where is_alive)
    or n.queue || '_' || s.site_id in (select unnest(queues) from etl.workers where is_alive) as has_worker,
  (select min(r.created_at) from meta.etl_run as r join meta.etl_request as q using (request_id)
   where r.site_id = s.site_id and r.finished_at is null and r.queue = n.queue and q.queue is null) as waiting_since
from meta.etl_site as s
join meta.etl_source as c using (pipeline)
cross join lateral (select 'fetch_' || c.source) as n (queue)
left join meta.etl_token as k on k.source = c.source and k.site_id = s.site_id;
comment on view meta.site_sources is
  'One row per site and API: its token''s state, whether a live worker holds it, and since when fetches have waited '
  'for a worker. setting is NULL if the API takes no token.';
