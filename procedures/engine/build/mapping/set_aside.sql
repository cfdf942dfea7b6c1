create or replace function meta.set_aside(
  p_mapping meta.etl_mapping, p_time_zone text, p_site_id bigint, p_keys text[]
) returns bigint[]
language plpgsql set search_path = ''
set jit = off -- A load that is called by hand has it on, and compiling these queries does not pay.
as $$
declare
  v_bad record := meta.bad_cells(p_mapping, p_time_zone, p_site_id, p_keys);
  v_bad_keys text[];
  v_bad_versions bigint[];
begin
  execute format('select array_agg(distinct _key), array_agg(distinct _seq) from (%s) c where $3 ? label',
    meta.cells_sql(p_mapping, p_keys is not null, v_bad.raws))
  into v_bad_keys, v_bad_versions using p_site_id, p_keys, v_bad.reasons;

  -- One reject per key, field and value, from its first sighting: ODS may hold a version twice, depending on the
  -- order of loading. It is superseded if a good version of the record follows its last sighting.
  execute format($q$
    insert into meta.etl_reject (task_code, entity, site_id, record_key, observed_at, field, value, reason, superseded)
    select %L, %L, $1, _key, min(_at), field, value, reason, coalesce(max(_at) < last_good, false)
    from (
      select *, $3 ->> label as reason, max(_at) filter (where _seq <> all ($4)) over (partition by _key) as last_good
      from (%s) c) c
    where reason is not null
    group by _key, field, value, reason, last_good$q$,
    p_mapping.task_code, p_mapping.entity, meta.cells_sql(p_mapping, true, v_bad.raws))
  using p_site_id, v_bad_keys, v_bad.reasons, v_bad_versions;

  perform meta.refuse_lost_field(p_mapping, p_site_id, v_bad_keys, c.column_name, c.api_field, c.raw)
  from meta.mapped_columns(p_mapping, p_time_zone) c
  where v_bad.reasons ? (c.raw || quote_nullable(null)); -- The label of a missing field.

  return v_bad_versions;
end $$;

comment on function meta.set_aside is
  'Writes a reject for each value in the keys'' history that cannot be typed, and returns the seq of those ODS rows.';
