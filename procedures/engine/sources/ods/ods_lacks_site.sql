create or replace function meta.ods_lacks_site(p_entity text, p_site_id bigint) returns boolean
language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return meta.lacks_site(meta.ods_rows(p_entity)::regclass, p_site_id);
end $$;

comment on function meta.ods_lacks_site is 'Whether ods.<entity> has no row of a site.';
