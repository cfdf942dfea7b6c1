-- Once the newest fetch has landed, ODS shows just what it did, until an older one lands or a row is written by hand.
create or replace function meta.repeats_last_fetch(p_fetch meta.etl_fetch)
returns boolean
language plpgsql
set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan -- Or a new connection plans it afresh five times.
as $$
declare
  v_last meta.etl_fetch;
begin
  -- A row that is dated after this fetch is news to the next one too.
  with taken as (
    delete from meta.etl_last_write
    where entity = p_fetch.entity and site_id = p_fetch.site_id and coalesce(observed_at < p_fetch.observed_at, true)
    returning fetch_id
  )
  select f.* into v_last from meta.etl_fetch f
  where f.fetch_id = (select min(fetch_id) from taken)
    and not exists (
      select from meta.etl_last_write w
      where w.entity = p_fetch.entity and w.site_id = p_fetch.site_id and w.fetch_id is null);

  if meta.has_later_fetch(p_fetch) then
    return false;
  end if;
  insert into meta.etl_last_write (entity, site_id, fetch_id)
  values (p_fetch.entity, p_fetch.site_id, p_fetch.fetch_id);

  -- A file that lands again may bring a wider range, which its log entry then has already.
  return coalesce(v_last.fetch_id <> p_fetch.fetch_id and v_last.content_hash = p_fetch.content_hash
    and (p_fetch.delete_range is null or p_fetch.delete_range <@ v_last.delete_range), false);
end $$;

comment on function meta.repeats_last_fetch is
  'Notes that a fetch is landing, and says whether the one before it leaves it nothing to add or delete.';
