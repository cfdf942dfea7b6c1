-- Edits do not show in a filter on time. So once a day this month and last are fetched again, and a slice of the rest.
create or replace function meta.recheck_span(
  p_params jsonb, p_endpoint meta.etl_endpoint, p_site meta.etl_site, p_cursor meta.etl_cursor, p_now timestamptz
) returns tstzmultirange
language plpgsql stable
set search_path = pg_catalog, pg_temp
as $$
declare
  v_threshold timestamptz := meta.recheck_threshold(p_params, p_site, p_now);
  v_recent tstzmultirange := tstzmultirange(tstzrange(meta.window_edge(p_now, 'month', p_site, -1), null));
  v_confirmed tstzmultirange := (
    select coalesce(range_agg(f.confirms), '{}')
    from meta.etl_fetch f
    where f.entity = p_endpoint.entity and f.site_id = p_site.site_id and f.observed_at >= v_threshold
      and f.confirms is not null);
  v_covered tstzmultirange := p_cursor.covered - meta.refused_span(p_cursor, p_endpoint.entity, v_threshold);
  v_older tstzmultirange := v_covered - v_recent;
begin
  if v_confirmed @> v_covered then
    return '{}';
  end if;
  -- Slices that are refused would stay the oldest for ever, and keep the others from their turn.
  if p_endpoint.end_param is not null then
    v_older := v_older - meta.refused_span(p_cursor, p_endpoint.entity, p_now - interval '28 days');
  end if;
  return v_covered * v_recent - v_confirmed + meta.oldest_slice(p_endpoint, p_site, v_older, v_confirmed, p_now);
end $$;

comment on function meta.recheck_span is 'The covered time that is due for its daily second look.';
