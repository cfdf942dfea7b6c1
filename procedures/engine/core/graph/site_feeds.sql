-- Pipelines that both have a site mean the same one by it. Any other site, and site 0, may matter to all.
create or replace view meta.site_feeds as
select o.pipeline, o.site_id, r.pipeline as reader_pipeline, r.site_id as reader_site_id
from meta.etl_site as o
join meta.etl_site as r on r.pipeline <> o.pipeline
where r.site_id = o.site_id or 0 in (o.site_id, r.site_id)
  or not exists (select from meta.etl_site as s where s.pipeline = r.pipeline and s.site_id = o.site_id);
comment on view meta.site_feeds is 'One row per site and site of another pipeline at which a task may read its rows.';
