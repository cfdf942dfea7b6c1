create or replace function meta.cells_sql(p_mapping meta.etl_mapping, p_keyed boolean, p_raws text[] default null)
returns text
language plpgsql stable set search_path = '' as $$
declare
  -- The key is always among them, so that every version has a cell.
  v_cells text := (
    select string_agg(format('(%1$L, %2$L, %3$s)', c.raw, c.api_field, c.value_sql), ', ')
    from (
      select raw, api_field, raw as value_sql from meta.mapped_columns(p_mapping, null)
      union all
      select raw, api_field, value_sql from meta.row_checks(p_mapping, null)) c
    where c.raw = '_key' or p_raws is null or c.raw = any (p_raws));
begin
  -- Of a deletion only the key is read.
  return format($q$
    select v._key, v._at, v._seq, c.raw, c.field, c.value, c.raw || quote_nullable(c.value) as label
    from (%s) v cross join lateral (values %s) c (raw, field, value)
    where not v._deleted or c.raw = '_key'$q$, meta.versions_sql(p_mapping, p_keyed), v_cells);
end $$;

comment on function meta.cells_sql is
  'meta.versions_sql with a row per version and column, for all columns or those whose raw name is listed. '
  'A cell''s label stands for its column and its value.';
