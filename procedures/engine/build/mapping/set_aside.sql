create or replace function meta.set_aside(p_mapping meta.etl_mapping, p_time_zone text, p_site_id bigint, p_keys text[])
returns bigint[]
language plpgsql set search_path = '' set enable_seqscan = off set jit = off set work_mem = '16MB' as $$
declare
  -- A row per version and field. Of a deletion only the key is read.
  c_cells constant text := $q$
    select v._key, v._at, v._seq, v._fetch, c.raw, c.field, c.value, $3 ->> (c.raw || quote_nullable(c.value)) as reason
    from (%s) v cross join lateral (values %s) c (raw, field, value)
    where not v._deleted or c.raw = '_key'$q$;
  v_versions text := meta.versions_sql(p_mapping, p_keys is not null);
  v_cells text[];
  -- The key is always among them, so that every version has a cell.
  v_failing text[] := array['(''_key'', ''@key'', _key)'];
  v_raw text;
  v_field text;
  v_typed_sql jsonb;
  v_values text[];
  v_reasons jsonb := '{}'::jsonb;
  v_found jsonb;
  v_bad_keys text[];
  v_bad_versions bigint[];
begin
  select array_agg(format('(%L, %L, %s)', c.raw, c.api_field, c.raw)), jsonb_object_agg(c.raw, c.typed_sql)
  into v_cells, v_typed_sql from meta.mapped_columns(p_mapping, p_time_zone) c;

  for v_raw, v_field, v_values in execute format(
    'select raw, field, array_agg(value) from (select distinct raw, field, value from (%s) c) d group by raw, field',
    format(c_cells, v_versions, array_to_string(v_cells, ', ')))
    using p_site_id, p_keys, v_reasons
  loop
    select jsonb_object_agg(v_raw || quote_nullable(b.value), b.reason) into v_found
    from meta.bad_values(v_typed_sql ->> v_raw, v_raw, v_values) b;
    continue when v_found is null;
    v_reasons := v_reasons || v_found;
    v_failing := v_failing || format('(%L, %L, %s)', v_raw, v_field, v_raw);
  end loop;

  execute format('select array_agg(distinct _key), array_agg(distinct _seq) from (%s) c where reason is not null',
    format(c_cells, v_versions, array_to_string(v_failing, ', ')))
  into v_bad_keys, v_bad_versions using p_site_id, p_keys, v_reasons;

  -- One reject per key, field and value, from its first sighting: ODS may hold a version twice, depending on load order.
  execute format($q$
    insert into meta.etl_reject (task_code, site_id, entity, record_key, observed_at, field, value, reason, superseded)
    select $5, $1, $6, _key, min(_at), field, value, reason, coalesce(max(_at) < last_good, false)
    from (select *, max(_at) filter (where _seq <> all ($4)) over (partition by _key) as last_good from (%s) c) c
    where reason is not null
    group by _key, field, value, reason, last_good$q$,
    format(c_cells, meta.versions_sql(p_mapping, true), array_to_string(v_failing, ', ')))
  using p_site_id, v_bad_keys, v_reasons, v_bad_versions, p_mapping.task_code, p_mapping.entity;

  perform meta.refuse_lost_field(p_mapping, p_site_id, v_bad_keys, c.column_name, c.api_field, c.raw)
  from meta.mapped_columns(p_mapping, p_time_zone) c
  where v_reasons ? (c.raw || 'NULL');

  return v_bad_versions;
end $$;

comment on function meta.set_aside is 'Writes a reject for each value in the keys'' history that cannot be typed, and returns the seq of those ODS rows.';
