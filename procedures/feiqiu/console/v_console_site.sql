create or replace view dws.v_console_site as
select s.pipeline, s.site_id,
  (select d.shop_name from dwd.dim_site as d where d.site_id = s.site_id order by d.shop_id = s.site_id desc, d.valid_from desc limit 1) as shop_name,
  dws.as_of_day(s.site_id) as as_of_day
from etl.sites as s
where s.pipeline = 'feiqiu';
comment on view dws.v_console_site is 'One row per hall, with its name and as-of day.';
