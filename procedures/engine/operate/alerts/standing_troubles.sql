create or replace view meta.standing_troubles as
select pipeline, site_id, 'token' as kind, source as subject,
  format('the token in %s %s at %s: put a new one there', setting,
    case when expires_at > now() then 'expires' else 'expired' end,
    to_char(expires_at at time zone time_zone, 'YYYY-MM-DD HH24:MI')) as message
from meta.site_sources join etl.sites using (pipeline, site_id)
where expires_at < now() + interval '48 hours'
union all
select pipeline, site_id, 'no_token', source,
  format('fetches from %s have waited over 10 minutes, and no live worker %s', source,
    coalesce('holds its token: start one with ' || setting, 'takes them: start one'))
from meta.site_sources where not has_worker and waiting_since < now() - interval '10 minutes'
union all
select c.pipeline, d.site_id, 'schedule', c.name, format('the schedule %s cannot fire: %s', c.name, d.error)
from meta.etl_schedule as c join meta.etl_schedule_site as d using (name) where c.enabled and d.error is not null;
comment on view meta.standing_troubles is
  'One row per trouble that no run reports: a token that ends within 48 hours, fetches that no worker can take, a '
  'schedule that cannot fire.';
