-- Everything that plans or ends runs holds this lock until it commits. Without it, two windows that finish together
-- would each see the other unfinished. Locks are taken in the order deploys, run, site, request.
create or replace function meta.lock_site(p_pipeline text, p_site_id bigint)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  if current_setting('transaction_isolation') <> 'read committed' then
    raise exception 'planning must see what others commit: call this at the isolation level read committed'
      using errcode = 'invalid_transaction_state';
  end if;
  perform meta.hold_off_deploys();
  perform from meta.etl_site where pipeline = p_pipeline and site_id = p_site_id for no key update;
  perform meta.lock_shard(p_pipeline, p_site_id);
end $$;
