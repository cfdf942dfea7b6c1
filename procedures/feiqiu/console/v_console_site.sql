create or replace view dws.v_console_site as
select s.pipeline, s.site_id, d.shop_name, dws.as_of_day(s.site_id) as as_of_day
from etl.sites as s
left join (
  select distinct on (site_id) site_id, shop_name from dwd.dim_site
  order by site_id, shop_id = site_id desc, valid_from desc
) as d using (site_id)
where s.pipeline = 'feiqiu';
comment on view dws.v_console_site is 'One row per hall, with its name and as-of day.';
