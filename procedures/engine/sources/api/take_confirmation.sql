-- The caller holds the landing's lock for the entity and site.
create or replace function meta.take_confirmation(p_fetch meta.etl_fetch)
returns tstzmultirange
language plpgsql
set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan -- Or a new connection plans it afresh five times.
as $$
declare
  v_covered tstzmultirange := multirange(p_fetch.covered);
  v_later tstzmultirange;
begin
  with earlier as (
    update meta.etl_fetch f set confirms = nullif(f.confirms - v_covered, '{}')
    where f.entity = p_fetch.entity and f.site_id = p_fetch.site_id and f.observed_at <= p_fetch.observed_at
      and f.confirms && v_covered
  )
  select coalesce(range_agg(f.confirms), '{}') into v_later
  from meta.etl_fetch f
  where f.entity = p_fetch.entity and f.site_id = p_fetch.site_id and f.observed_at > p_fetch.observed_at
    and f.confirms is not null;
  return nullif(v_covered - v_later, '{}');
end $$;

comment on function meta.take_confirmation is
  'Takes the time that a new fetch covers from the earlier fetches, and returns the part that no later one confirms.';
