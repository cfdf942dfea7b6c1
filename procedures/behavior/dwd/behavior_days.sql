create or replace function dwd.behavior_days(p_from date, p_to date)
returns date[] language plpgsql stable set search_path = '' as $$
begin
  return array(
    select p_from + n from generate_series(0, p_to - p_from - 1) as n,
      lateral (select from dwd.dwd_behavior_trail where dt = p_from + n and dt >= p_from and dt < p_to limit 1) as any_trail);
end $$;
comment on function dwd.behavior_days is 'The days of a window that have events.';
