-- A service that filters on the time of update, while time_field is that of creation, sends an edited record in a later
-- window than its own. That it is missing from its own then says nothing.
create or replace function meta.other_filter_warning(p_fetch meta.etl_fetch, p_missing text[])
returns text
language plpgsql stable
set search_path = pg_catalog, pg_temp
set timezone = 'UTC'
as $$
declare
  c_any_zone constant interval := '2 days'; -- A record's time is on the site's wall clock, and a filter may take dates.
  v_slack interval;
  v_key text;
  v_ignores_window boolean;
begin
  if cardinality(p_missing) = 0 or lower_inf(p_fetch.delete_range) or p_fetch.allow_mass_delete then
    return null;
  end if;
  select c_any_zone + s.padding into v_slack
  from meta.etl_endpoint as e join meta.etl_source as s using (source) where e.entity = p_fetch.entity;

  -- Materialized, since Citus joins a distributed table to no local one.
  execute format($sql$
    with previous as materialized (
      select k.record_key, v.fetch_id, v.record_time from unnest($1) as k (record_key) cross join lateral %s as v
    )
    select min(previous.record_key) from previous
    join meta.etl_fetch as f on f.fetch_id = previous.fetch_id
    where previous.record_time < lower(f.span) - $2$sql$, meta.version_sql(p_fetch, 'before'))
  into v_key using p_missing, v_slack;
  if v_key is null then
    return null;
  end if;

  -- A service that sends records from after the window too has no filter, so what it leaves out is gone.
  execute format($sql$
    select exists (
      select from unnest($1) as k (record_key) cross join lateral %s as shown where shown.record_time > $2)$sql$,
    meta.version_sql(p_fetch, 'as of'))
  into v_ignores_window using meta.fetch_keys(p_fetch.fetch_id), upper(p_fetch.span) + v_slack;
  return case when not v_ignores_window then format(
    'the %1$s record %2$s is missing from the window of its time, but once came in a later one, so none was deleted. '
    'The service seems to filter on another time than time_field. If that is the time of update: '
    'update meta.etl_endpoint set end_param = null, deletes = ''full'' where entity = %1$L',
    p_fetch.entity, v_key) end;
end $$;

comment on function meta.other_filter_warning is
  'Why a window may not delete its missing records: the service filters on another time than theirs. NULL if it may.';
