create or replace view ads.v_console_retention as
select c.cohort_dt, c.cohort_size, n.day_n, r.retention_rate
from ads.ads_retention_cohort as c
cross join unnest('{1,2,3,4,5,6,7,14,30}'::integer[]) as n (day_n)
left join ads.ads_retention_cohort as r on r.cohort_dt = c.cohort_dt and r.dt = c.cohort_dt + n.day_n
where c.day_n = 0;
comment on view ads.v_console_retention is 'One row per cohort and each of the days 1 to 7, 14 and 30 after it. The rate is NULL for a day without data.';
