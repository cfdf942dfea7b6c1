create or replace function meta.bad_cells(
  p_mapping meta.etl_mapping, p_time_zone text, p_site_id bigint, p_keys text[], out reasons jsonb, out raws text[]
)
language plpgsql stable set search_path = '' as $$
declare
  v_typed_sql jsonb := (
    select jsonb_object_agg(c.raw, meta.column_check_sql(p_mapping.target::regclass, c.column_name, c.typed_sql, c.raw))
    from meta.mapped_columns(p_mapping, p_time_zone) c);
  v_site meta.etl_site := meta.site((meta.task(p_mapping.task_code)).pipeline, p_site_id);
  v_row_checks jsonb := (select jsonb_object_agg(c.raw, c.check_sql) from meta.row_checks(p_mapping, v_site) c);
  v_raw text;
  v_values text[];
  v_found jsonb;
begin
  reasons := '{}';
  raws := '{}';
  -- Each distinct value of a column is tried once.
  for v_raw, v_values in execute format(
    'select raw, array_agg(value) from (select distinct raw, value from (%s) c) d group by raw',
    meta.cells_sql(p_mapping, p_keys is not null))
    using p_site_id, p_keys
  loop
    select jsonb_object_agg(v_raw || quote_nullable(b.value), b.reason) into v_found
    from meta.bad_values(coalesce(v_typed_sql ->> v_raw, v_row_checks ->> v_raw), v_raw, v_values) b
    -- A row's check also raises on a text that cannot be typed, which its own column reports.
    where v_typed_sql ? v_raw or b.reason like '% is not allowed by the constraint %';
    if v_found is not null then
      reasons := reasons || v_found;
      raws := raws || v_raw;
    end if;
  end loop;
end $$;

comment on function meta.bad_cells is
  'Why values in the keys'' history cannot be typed, by their label in meta.cells_sql; and their columns'' raw names.';
