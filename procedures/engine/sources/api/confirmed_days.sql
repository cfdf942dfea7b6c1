create or replace function meta.confirmed_days(
  p_endpoint meta.etl_endpoint, p_site_id bigint, p_time_zone text, p_day_start time
)
returns table (day date, is_covered boolean, confirmed_at timestamptz)
language plpgsql stable security definer set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan -- It is called for each task and site, and planning takes longer than running.
set jit = off
as $$
declare
  v_today date := etl.business_day(now(), p_time_zone, p_day_start);
  v_seen tstzmultirange := '{}';
  v_unseen_days datemultirange;
  v_by_age timestamptz[];
  v_observed_at timestamptz;
  v_piece tstzrange;
begin
  -- Newest first, so that a day ends up with the oldest of the fetches that confirm a part of it.
  for v_piece, v_observed_at in
    select unnest(f.confirms), f.observed_at from meta.etl_fetch as f
    where f.entity = p_endpoint.entity and f.site_id = p_site_id
      and p_endpoint.start_param is not null and f.confirms is not null
    order by f.observed_at desc
  loop
    v_seen := v_seen + multirange(v_piece);
    for age in v_today - etl.business_day(upper(v_piece) - interval '1 microsecond', p_time_zone, p_day_start)
      .. v_today - etl.business_day(lower(v_piece), p_time_zone, p_day_start)
    loop
      v_by_age[age] := v_observed_at;
    end loop;
  end loop;

  v_unseen_days := meta.days_touched('{(,)}' - v_seen, p_time_zone, p_day_start);
  return query
  select v_today - age, not v_unseen_days @> (v_today - age), v_by_age[age]
  from generate_series(array_upper(v_by_age, 1), 0, -1) as age;

  if not found then
    return query
    select null::date, max(f.observed_at) is not null, max(f.observed_at) from meta.etl_fetch as f
    where f.entity = p_endpoint.entity and f.site_id = p_site_id and f.complete and p_endpoint.start_param is null;
  end if;
end $$;

comment on function meta.confirmed_days is
  'Per business day: whether fetches covered all of it, and since when all that they covered has been confirmed.';
