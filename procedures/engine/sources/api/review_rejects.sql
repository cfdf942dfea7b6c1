-- A landing's own rejects have a content_hash. Those of mappings have none.
create or replace function meta.review_rejects(p_fetch meta.etl_fetch, p_keys text[], p_hashes uuid[])
returns void
language plpgsql
set search_path = pg_catalog, pg_temp
as $$
begin
  -- Most entities have none, and are spared planning for a long list of keys.
  if not exists (
    select from meta.etl_reject r
    where r.entity = p_fetch.entity and r.site_id = p_fetch.site_id and r.content_hash is not null and not r.repaired)
  then
    return;
  end if;

  with listed as (
    select * from unnest(p_keys, p_hashes) k (record_key, content_hash)
  ), judged_again as (
    delete from meta.etl_reject r using listed k
    where r.entity = p_fetch.entity and r.site_id = p_fetch.site_id and not r.repaired
      and r.record_key = k.record_key and r.content_hash = k.content_hash
  )
  update meta.etl_reject r set superseded = true
  from listed k
  where r.entity = p_fetch.entity and r.site_id = p_fetch.site_id and not r.repaired and not r.superseded
    and r.record_key = k.record_key and r.content_hash <> k.content_hash and r.observed_at <= p_fetch.observed_at;
end $$;

comment on function meta.review_rejects is
  'Of the records that landings set aside, forgets those that a fetch brings again, since it judges them anew, and '
  'marks as superseded those that it brings with other content.';
