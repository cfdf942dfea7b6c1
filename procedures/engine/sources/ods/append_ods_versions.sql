-- A version is copied as it is stored, so it keeps its template.
create or replace function meta.append_ods_versions(
  p_fetch meta.etl_fetch, p_keys text[], p_seqs bigint[], p_record_times timestamp[]
) returns void
language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  -- Citus plans the lateral join only in a query of its own.
  execute format($sql$
    with versions as materialized (
      select k.record_key, k.record_time, coalesce(v.is_delete, true) as is_delete,
        v.content_hash, v.fields, v.whole_payload, v.template_id, v.template_values
      from unnest($5, $6, $7) as k (record_key, seq, record_time)
      left join lateral (
        select * from %1$s as o
        where o.site_id = %2$s and o.record_key = k.record_key collate "C" and o.seq = k.seq and o.observed_at <= $2
        order by o.observed_at desc
        limit 1) as v on true
    )
    insert into %1$s (site_id, observed_at, fetch_id, source, record_key, record_time,
      is_delete, content_hash, fields, whole_payload, template_id, template_values)
    select $1, $2, $3, $4, versions.* from versions
  $sql$, meta.ods_rows(p_fetch.entity), p_fetch.site_id)
  using p_fetch.site_id, p_fetch.observed_at, p_fetch.fetch_id,
    case p_fetch.source when 'api' then 'api' else 'file' end, p_keys, p_seqs, p_record_times;
end $$;

comment on function meta.append_ods_versions is
  'Gives each key a row as of a fetch: a copy of its version with that seq, or a deletion where the seq is NULL.';
