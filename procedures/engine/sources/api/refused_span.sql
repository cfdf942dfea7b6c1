create or replace function meta.refused_span(p_cursor meta.etl_cursor, p_entity text, p_since timestamptz)
returns tstzmultirange
language plpgsql stable
set search_path = pg_catalog, pg_temp
as $$
declare
  v_span tstzmultirange := tstzmultirange(tstzrange(null, p_cursor.refused_before));
begin
  if coalesce(p_cursor.refused_at < p_since, true) then
    return '{}';
  end if;
  return case when exists (
    select from meta.etl_fetch f
    where f.entity = p_entity and f.site_id = p_cursor.site_id and f.observed_at > p_cursor.refused_at
      and f.confirms && v_span) then '{}' else v_span end;
end $$;

comment on function meta.refused_span is
  'The past at which a source has refused a second look since some moment, unless it has answered for it after that.';
