-- The versions at a place and site that are about an erased person. meta.erase_records describes the arguments.
create or replace function meta.versions_to_erase(
  p_place meta.etl_person_place, p_site_id bigint, p_id text, p_keys text[], p_first_seq bigint)
returns table (record_key text, observed_at timestamptz, seq bigint, payload jsonb)
language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_endpoint meta.etl_endpoint := meta.endpoint_of(p_place);
  v_history text := meta.ods_history_sql(v_endpoint.entity, p_site_id::text, p_with_payload => true);
  -- Most ids are among the fields that landing has picked, which spares parsing the payload.
  v_picked_id text := case when p_place.id_field in ('@key', '@parent') then 'o.record_key'
    else coalesce('o.fields[' || coalesce(array_position(v_endpoint.picked_fields, p_place.id_field),
      array_position(lower(v_endpoint.picked_fields::text)::text[], lower(p_place.id_field))) || ']', 'null::text')
  end;
  v_is_erased text := case
    when p_place.id_field = '@parent'
      then format('meta.is_erased_record($1, %L, %s, id)', v_endpoint.parent_entity, p_site_id)
    when p_id is not null then 'id = $2'
    else format('etl.is_erased($1, id, %s)', p_site_id)
  end;
  v_found jsonb;
begin
  -- Materialized, so that each id is judged once. The join to the salt's one row keeps Citus from judging on a node.
  execute format($sql$
    with candidate as materialized (
      select record_key, seq, %2$s as id, case when %2$s is null then payload end as payload from %1$s as o where %3$s
    ), version as materialized (
      select record_key, seq, btrim(coalesce(id, meta.field_text(payload::jsonb, $5, $6))) as id from candidate
    ), person as materialized (
      select distinct id from version where id <> ''
    )
    select jsonb_agg(jsonb_build_object('record_key', record_key, 'seq', seq)) from version
    where id in (select id from person, meta.etl_erasure_salt where %4$s)$sql$,
    v_history, v_picked_id,
    case when p_keys is null then 'true' else 'record_key = any ($3) and seq >= coalesce($4, seq)' end, v_is_erased)
  into v_found using p_place.kind, p_id, p_keys, p_first_seq, v_endpoint.record_path, p_place.id_field;

  return query execute format(
    'select record_key collate "default", observed_at, seq, payload::jsonb from %s as o '
    'where record_key = any ($1) and seq = any ($2)', v_history)
  using array(select f ->> 'record_key' from jsonb_array_elements(v_found) as f),
    array(select (f ->> 'seq')::bigint from jsonb_array_elements(v_found) as f);
end $$;
