-- Edits do not show in a filter on time, so this month and last are fetched again once a day.
create or replace function meta.recheck_span(p_params jsonb, p_entity text, p_site meta.etl_site, p_now timestamptz)
returns tstzmultirange
language plpgsql stable
set search_path = pg_catalog, pg_temp
as $$
declare
  v_threshold timestamptz := meta.recheck_threshold(p_params, p_site, p_now);
  v_confirmed tstzmultirange := (
    select coalesce(range_agg(f.covered) filter (where f.covered is not null), '{}')
    from meta.etl_fetch f
    where f.entity = p_entity and f.site_id = p_site.site_id and f.observed_at >= v_threshold);
begin
  return tstzmultirange(tstzrange(meta.window_edge(p_now, 'month', p_site, -1), null)) - v_confirmed;
end $$;

comment on function meta.recheck_span is 'The recent time that is due for its daily second look.';
