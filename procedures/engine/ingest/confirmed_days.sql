create or replace function meta.confirmed_days(p_endpoint meta.etl_endpoint, p_site_id bigint, p_time_zone text, p_day_start time)
returns table (day date, is_covered boolean, confirmed_at timestamptz)
language sql stable security definer
set search_path = pg_catalog, pg_temp
set jit = off
as $$
  with logged as (
    select f.covered, f.complete, max(f.observed_at) as observed_at
    from meta.etl_fetch f
    where f.entity = p_endpoint.entity and f.site_id = p_site_id
    group by f.covered, f.complete
  ), by_day as (
    select d.day, d.span, f.observed_at, f.covered * d.span as piece,
      max(f.observed_at) filter (where f.covered @> d.span) over (partition by d.day) as last_seen_whole
    from logged f,
      etl.business_day(lower(f.covered), p_time_zone, p_day_start) first_day,
      generate_series(0, etl.business_day(upper(f.covered) - interval '1 microsecond', p_time_zone, p_day_start) - first_day) n,
      lateral (
        select first_day + n,
          tstzrange(etl.day_start(first_day + n, p_time_zone, p_day_start), etl.day_start(first_day + n + 1, p_time_zone, p_day_start))
      ) d (day, span)
  ), pieces as (
    select b.day, b.span, b.observed_at,
      range_agg(b.piece) over (partition by b.day order by b.observed_at desc) as seen_since,
      range_agg(b.piece) over (partition by b.day) as seen
    from by_day b
    where b.observed_at >= coalesce(b.last_seen_whole, '-infinity')
  ), days as (
    select p.day, bool_and(p.seen @> p.span) as is_covered, max(p.observed_at) filter (where p.seen_since = p.seen) as confirmed_at
    from pieces p
    group by p.day
  )
  select b.first_day + n, coalesce(d.is_covered, false), d.confirmed_at
  from (select min(day) as first_day from days) b
  cross join generate_series(0, etl.business_day(now(), p_time_zone, p_day_start) - b.first_day) n
  left join days d on d.day = b.first_day + n
  union all
  select null, count(*) > 0, max(observed_at) from logged where complete and p_endpoint.start_param is null
  having not exists (select from days)
$$;

comment on function meta.confirmed_days is 'Per business day: whether fetches covered all of it, and since when all that they covered has been confirmed.';
