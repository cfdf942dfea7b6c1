-- p_confirmed is what today's second look has seen already. It counts towards today's share.
create or replace function meta.oldest_slice(
  p_endpoint meta.etl_endpoint, p_site meta.etl_site, p_history tstzmultirange, p_confirmed tstzmultirange,
  p_now timestamptz
) returns tstzmultirange
language plpgsql stable
set search_path = pg_catalog, pg_temp
as $$
declare
  c_round_days constant integer := 28;
  v_share interval := meta.span_length(p_history) / c_round_days - meta.span_length(p_history * p_confirmed);
  v_slice tstzmultirange;
begin
  -- A list that takes no end cannot be asked for a slice, so it is read whole once a round.
  if p_endpoint.end_param is null then
    return case when exists (
      select from meta.etl_fetch f
      where f.entity = p_endpoint.entity and f.site_id = p_site.site_id and f.confirms && p_history
        and f.observed_at < p_now - make_interval(days => c_round_days)) then p_history else '{}' end;
  elsif v_share <= '0' then
    return '{}';
  end if;

  with stretch as (
    select r, length, sum(length) over (order by f.observed_at, r) as running_length
    from meta.etl_fetch f, unnest(f.confirms * p_history - p_confirmed) r, meta.span_length(multirange(r)) length
    where f.entity = p_endpoint.entity and f.site_id = p_site.site_id and f.confirms is not null
  )
  select range_agg(tstzrange(lower(r), upper(r) - greatest(running_length - v_share, '0'))) into v_slice
  from stretch where running_length - length < v_share;
  return meta.widen(v_slice, 'day', p_site) * p_history - p_confirmed;
end $$;

comment on function meta.oldest_slice is
  'The days of a history that were confirmed longest ago: so many that a slice a day goes through it in four weeks.';
