create or replace function dws.meetings(p_site_id bigint, p_as_of date, p_lookback_days integer, p_longest_pause interval)
returns table (member_id bigint, assistant_id bigint, age integer, hours double precision, has_bonus boolean)
language plpgsql stable set search_path = '' as $$
#variable_conflict use_column
begin
  return query
  with services as (
    select member_id, assistant_id, start_use_time, service_id, biz_date, income_seconds, course,
      start_use_time - max(coalesce(last_use_time, start_use_time)) over earlier > p_longest_pause as starts_anew
    from dws.v_assistant_service
    where site_id = p_site_id and biz_date <= p_as_of and biz_date > p_as_of - p_lookback_days and is_live and member_id is not null
    window earlier as (partition by member_id, assistant_id order by start_use_time, service_id rows between unbounded preceding and 1 preceding)
  ), numbered as (
    select member_id, assistant_id, biz_date, income_seconds, course,
      count(*) filter (where starts_anew) over (partition by member_id, assistant_id order by start_use_time, service_id) as meeting
    from services
  )
  select member_id, assistant_id, p_as_of - max(biz_date), greatest(sum(income_seconds), 0) / 3600::float8, bool_or(course = 'bonus')
  from numbered
  group by member_id, assistant_id, meeting;
end $$;
comment on function dws.meetings is 'A pair''s recent services, joined into meetings while each starts within the pause after the latest end so far. age is days since its last service.';
