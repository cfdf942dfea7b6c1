-- Deletes the old fetches of an entity and site that say nothing which later old ones do not. So the last to confirm
-- each moment stays, and with it the fetch that an old recording would be judged against.
create or replace function meta.prune_fetch_log(p_entity text, p_site_id bigint, p_before timestamptz)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_fetch record;
  v_seen tstzmultirange := '{}';
  v_covered tstzmultirange := '{}';
  v_swept tsmultirange := '{}';
  v_lists uuid[] := '{}';
  v_outdated bigint[] := '{}';
begin
  -- A landing may be about to use a list of keys that looks unused. This log then waits for its next turn.
  if not pg_try_advisory_xact_lock(hashtextextended(format('strata land %s %s', p_entity, p_site_id), 0)) then
    return;
  end if;

  -- Newest first. As a window aggregate this would be quadratic.
  for v_fetch in
    select fetch_id, complete, confirms, tstzmultirange(coalesce(span, '(,)')) as asked,
      tstzmultirange(coalesce(covered, 'empty')) as covered, tsmultirange(coalesce(delete_range, 'empty')) as swept,
      -- One with no window that deletes nothing, as by keys, speaks only of the keys that it lists.
      case when span is null and delete_range is null then keys_hash end as list
    from meta.etl_fetch
    where entity = p_entity and site_id = p_site_id and observed_at < p_before and landed_at < p_before
    order by observed_at desc, fetch_id desc
  loop
    if v_fetch.confirms is null and (v_fetch.list is null or v_fetch.list = any (v_lists))
      and v_seen @> v_fetch.asked and v_covered @> v_fetch.covered and v_swept @> v_fetch.swept
    then
      v_outdated := v_outdated || v_fetch.fetch_id;
    else
      v_seen := v_seen + case when v_fetch.complete then v_fetch.asked else '{}' end;
      v_covered := v_covered + v_fetch.covered;
      v_swept := v_swept + v_fetch.swept;
      v_lists := v_lists || array_remove(array[v_fetch.list], null);
    end if;
  end loop;
  if v_outdated = '{}' then
    return;
  end if;

  delete from meta.etl_fetch where fetch_id = any (v_outdated);
  delete from meta.etl_key_list
  where entity = p_entity and site_id = p_site_id
    and keys_hash not in (select keys_hash from meta.etl_fetch where entity = p_entity and site_id = p_site_id);
end $$;
