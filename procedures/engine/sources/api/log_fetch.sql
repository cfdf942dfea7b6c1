create or replace function meta.log_fetch(p_fetch meta.etl_fetch, p_keys text[])
returns meta.etl_fetch
language plpgsql
set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan -- Or a new connection plans it afresh five times.
as $$
declare
  v_logged meta.etl_fetch;
begin
  -- A file that was loaded before keeps its place in the order. Settings can only add to what it deletes.
  update meta.etl_fetch f
  set delete_range = coalesce(range_merge(f.delete_range, p_fetch.delete_range), f.delete_range, p_fetch.delete_range),
    allow_mass_delete = f.allow_mass_delete or p_fetch.allow_mass_delete
  where f.entity = p_fetch.entity and f.site_id = p_fetch.site_id and f.observed_at = p_fetch.observed_at
    and f.content_hash = p_fetch.content_hash and f.span is not distinct from p_fetch.span
    and f.complete = p_fetch.complete
  returning f.* into v_logged;
  if found then
    return v_logged;
  end if;

  insert into meta.etl_key_list (entity, site_id, keys_hash, keys)
  values (p_fetch.entity, p_fetch.site_id, p_fetch.keys_hash, p_keys)
  on conflict do nothing;

  if p_fetch.covered is not null then
    p_fetch.confirms := meta.take_confirmation(p_fetch);
  end if;
  insert into meta.etl_fetch (entity, site_id, observed_at, span, covered, source, run_id, total, key_count, complete,
    earliest, delete_range, allow_mass_delete, keys_hash, content_hash, confirms)
  values (p_fetch.entity, p_fetch.site_id, p_fetch.observed_at, p_fetch.span, p_fetch.covered, p_fetch.source,
    p_fetch.run_id, p_fetch.total, cardinality(p_keys), p_fetch.complete, p_fetch.earliest, p_fetch.delete_range,
    p_fetch.allow_mass_delete, p_fetch.keys_hash, p_fetch.content_hash, p_fetch.confirms)
  returning * into v_logged;
  return v_logged;
end $$;

comment on function meta.log_fetch is 'Adds a fetch and its keys to the log, unless it is there already.';
