create or replace view dws.v_site_periods as
select s.site_id, p.period, p.first_day, p.last_day
from etl.sites as s
cross join dws.report_periods(dws.as_of_day(s.site_id)) as p
where s.pipeline = 'feiqiu';
comment on view dws.v_site_periods is 'One row per site and report period, as seen from the site''s as-of day.';
