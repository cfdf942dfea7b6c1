create or replace function dwd.days_of_silence(p_site_id bigint, p_from date, p_to date, text[])
returns setof date language plpgsql stable set search_path = '' as $$
begin
  return query
  select p_from + generate_series(0, p_to - p_from - 1)
  union
  select day
  from etl.check_results as r
  join etl.sites as s using (pipeline, site_id), etl.business_day(r.window_start, s.time_zone, s.day_start) as day
  where r.is_open and r.site_id = p_site_id and r.task_code = 'DWD_QUALITY_CHECK' and r.check_name like '%\_feed' and day between p_to and p_to + 6;
end $$;
comment on function dwd.days_of_silence is 'Reach of a feed''s record: its own day, and those of the next week on which a feed is reported silent, which it may clear.';
