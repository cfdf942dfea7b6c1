-- PostgreSQL moves a condition on site_id or record_key below the "distinct on", so a model is traced by the key.
-- Without sites the view names the only one: the index starts with it, and a trace by it would redo everything.
create or replace function meta.define_current_view(p_entity text)
returns void
language plpgsql
set search_path = pg_catalog, pg_temp
as $$
declare
  v_view text := format('ods.%I', p_entity || '_current');
  v_has_sites boolean := (
    select p.has_sites
    from meta.etl_endpoint e join meta.etl_source s using (source) join meta.etl_pipeline p on p.name = s.pipeline
    where e.entity = p_entity);
begin
  execute format($sql$
    create or replace view %1$s as
    select %3$s as site_id, record_key, observed_at, record_time, payload
    from (
      select distinct on (site_id, record_key) site_id, record_key, observed_at, record_time, payload, is_delete
      from ods.%2$I %4$s
      order by site_id desc, record_key desc, observed_at desc, seq desc
    ) as latest
    where not is_delete;

    comment on view %1$s is 'One row per record of ods.%2$s that is not deleted: its latest version.';
    comment on column %1$s.site_id is 'The site that was asked for.';
    comment on column %1$s.record_key is 'The record''s key in its source. A model that keeps it is incremental by it.';
    comment on column %1$s.observed_at is 'When the source first showed this version.';
    comment on column %1$s.record_time is 'The record''s time field, on the site''s wall clock.';
    comment on column %1$s.payload is 'The record, whole.'
  $sql$, v_view, p_entity,
    case when v_has_sites then 'site_id' else '0::bigint' end, case when not v_has_sites then 'where site_id = 0' end);
end $$;

comment on function meta.define_current_view is 'Creates ods.<entity>_current, the view of an entity''s live records.';
