create or replace view meta.open_requests as
select request_id, pipeline, site_id, span, waiting, is_new, is_admitted
from meta.etl_request_site
union all
select c.request_id, c.pipeline, s.site_id, '(,)',
  (select q.tasks from meta.etl_request as q where q.request_id = c.request_id), true, false
from meta.etl_request_scope as c
join meta.etl_site as s on s.pipeline = c.pipeline and s.site_id <@ c.sites;
comment on view meta.open_requests is
  'One row per request and site at which it has work left, or has yet to look whether it has any.';
