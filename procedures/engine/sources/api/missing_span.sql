create or replace function meta.missing_span(p_params jsonb, p_cursor meta.etl_cursor, p_failed tstzmultirange)
returns tstzmultirange
language plpgsql stable
set search_path = pg_catalog, pg_temp
as $$
declare
  v_overlap interval := make_interval(secs => coalesce((p_params ->> 'overlap_seconds')::integer, 3600));
begin
  return (
    select p_failed + (coalesce(range_agg(tstzrange(lower(gap) - v_overlap, upper(gap))), '{}') - p_cursor.given_up)
    from unnest(tstzmultirange(tstzrange(p_cursor.last_start, null)) - p_cursor.covered - p_cursor.given_up) gap);
end $$;

comment on function meta.missing_span is
  'What a fetch has failed at, and what it never covered, each gap with its overlap. What was given up is no gap.';
