-- It has the owner's rights, so that a grant on the view is all that a writer needs.
create or replace function meta.write_ods_row() returns trigger
language plpgsql security definer set search_path = pg_catalog, pg_temp as $$
declare
  v_endpoint meta.etl_endpoint := (
    select e from meta.etl_endpoint as e where e.entity = tg_table_name and tg_table_schema = 'ods');
  v_entity text := v_endpoint.entity;
  v_at timestamptz := greatest(old.observed_at, new.observed_at);
  v_count bigint;
begin
  if v_entity is null then
    raise exception '% is not the view of an endpoint in meta.etl_endpoint', tg_relid::regclass
      using errcode = 'wrong_object_type';
  end if;
  insert into meta.etl_last_write (entity, site_id, observed_at)
  select distinct v_entity, s.site_id, v_at from (values (old.site_id), (new.site_id)) as s (site_id)
  where exists (select from meta.etl_fetch as f where f.entity = v_entity and f.site_id = s.site_id)
    and not exists (
      select from meta.etl_last_write as w
      where w.entity = v_entity and w.site_id = s.site_id and w.observed_at >= v_at
        and w.transaction_id = pg_current_xact_id());

  if tg_op = 'INSERT' then -- Citus lets a view have no defaults.
    new.seq := coalesce(new.seq, nextval('meta.ods_seq'));
    new.is_delete := coalesce(new.is_delete, false);
  else
    execute format('delete from %s where site_id = $1 and record_key = $2 and observed_at = $3 and seq = $4',
      meta.ods_rows(v_entity))
    using old.site_id, old.record_key, old.observed_at, old.seq;
    get diagnostics v_count = row_count;
    if v_count = 0 then
      return null; -- Another transaction has written it meanwhile.
    end if;
    perform meta.mark_ods_write(v_endpoint, old.site_id, old.record_key, array[old.record_time]);
  end if;
  if tg_op = 'DELETE' then
    return old;
  end if;

  -- Mappings read these in place of the payload, so they must not outlive it.
  if new.payload::text is distinct from old.payload::text and new.fields = old.fields then
    new.fields := null;
  end if;
  execute format($sql$
    insert into %s (site_id, record_key, observed_at, seq, is_delete, content_hash, record_time, fetch_id, source,
      fields, whole_payload)
    values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)$sql$, meta.ods_rows(v_entity))
  using new.site_id, new.record_key, new.observed_at, new.seq, new.is_delete, new.content_hash, new.record_time,
    new.fetch_id, new.source, new.fields, new.payload;
  perform meta.mark_ods_write(v_endpoint, new.site_id, new.record_key, array[new.record_time]);
  perform meta.erase_records(p, new.site_id, null, array[new.record_key], new.seq) from meta.etl_person_place as p
  where p.table_name = tg_relid::regclass::text and p.kind in (select kind from meta.etl_erasure);
  return new;
end $$;

comment on function meta.write_ods_row is
  'Carries out a write to ods.<entity>, and marks its readers. A row that is written so keeps its payload whole.';
