create or replace function meta.has_later_fetch(p_fetch meta.etl_fetch)
returns boolean
language plpgsql stable
set search_path = pg_catalog, pg_temp
as $$
begin
  return exists (
    select from meta.etl_fetch f
    where f.entity = p_fetch.entity and f.site_id = p_fetch.site_id
      and (f.observed_at, f.fetch_id) > (p_fetch.observed_at, p_fetch.fetch_id));
end $$;

comment on function meta.has_later_fetch is
  'Whether a fetch of the same entity and site that was observed later has landed.';
