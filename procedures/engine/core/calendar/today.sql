create or replace function etl.today(pipeline text, site_id bigint default 0)
returns date language sql stable set search_path = pg_catalog, pg_temp as $$
  select etl.business_day(now(), s.time_zone, s.day_start) from meta.site(today.pipeline, today.site_id) as s
$$;
comment on function etl.today is 'The current business day of a site.';
