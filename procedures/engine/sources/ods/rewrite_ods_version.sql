-- The row keeps its hash, so that a fetch of the unchanged original finds nothing to store.
-- Rows from p_first_seq on are a running landing's, which marks the readers for those that stay.
create or replace function meta.rewrite_ods_version(
  p_endpoint meta.etl_endpoint, p_site_id bigint, p_key text, p_observed_at timestamptz, p_seq bigint,
  p_payload jsonb, p_first_seq bigint) returns void
language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_rows text := meta.ods_rows(p_endpoint.entity);
  v_has_rows boolean;
  v_has_twin boolean;
begin
  -- A verification takes a blanked row for damaged, and stores it again for the same moment.
  execute format($sql$
    select count(*) > 0, bool_or(observed_at = $3 and seq < $4 and payload::jsonb = $5)
    from %s as o where record_key = $2 and seq < coalesce($6, seq + 1)$sql$,
    meta.ods_history_sql(p_endpoint.entity, '$1', p_with_payload => true))
  into v_has_rows, v_has_twin using p_site_id, p_key, p_observed_at, p_seq, p_payload, p_first_seq;
  if v_has_twin and p_first_seq is not null then
    execute format('delete from %s where site_id = $1 and record_key = $2 and seq = $3', v_rows)
    using p_site_id, p_key, p_seq;
    return;
  elsif v_has_rows then
    perform meta.mark_ods_write(p_endpoint, p_site_id, p_key, '{}');
  end if;

  if p_payload is not null then
    execute format($sql$
      update %s set whole_payload = $4, template_id = null, template_values = null, fields = null
      where site_id = $1 and record_key = $2 and seq = $3$sql$, v_rows)
    using p_site_id, p_key, p_seq, p_payload::json;
    return;
  end if;
  -- An earlier version must not become the current one, and a mere "went missing" must not keep the key.
  execute format($sql$
    delete from %1$s where site_id = $1 and record_key = $2 and ((observed_at, seq) <= ($3, $4) or not exists (
      select from %1$s where site_id = $1 and record_key = $2 and (observed_at, seq) > ($3, $4)
        and (whole_payload is not null or template_id is not null)))$sql$, v_rows)
  using p_site_id, p_key, p_observed_at, p_seq;
end $$;

comment on function meta.rewrite_ods_version is
  'Gives a version another payload or, for NULL, deletes it with those before it; and marks the readers.';
