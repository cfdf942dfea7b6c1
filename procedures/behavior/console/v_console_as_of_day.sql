create or replace view ads.v_console_as_of_day as
select coalesce((select as_of_dt from ads.ads_user_feature_wide limit 1), max(dt)) as day from ads.ads_kpi_dashboard;
comment on view ads.v_console_as_of_day is 'One row: the day on which the pages open, which no stray event moves.';
