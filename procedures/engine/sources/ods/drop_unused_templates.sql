-- The caller keeps the entity's landings at that site out, since one may be about to use a template again.
create or replace function meta.drop_unused_templates(p_entity text, p_site_id bigint) returns void
language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  execute format($sql$
    delete from %s where site_id = $1 and template_id not in (
      select distinct template_id from %s where site_id = $1 and template_id is not null)$sql$,
    meta.ods_templates(p_entity), meta.ods_rows(p_entity))
  using p_site_id;
end $$;

comment on function meta.drop_unused_templates is 'Deletes the templates of an entity and site that no row uses.';
