create or replace function meta.record_days(p_entity text, p_site meta.etl_site, p_keys text[])
returns datemultirange
language plpgsql stable
set search_path = pg_catalog, pg_temp
as $$
declare
  c_days_of_keys constant text := $sql$
    select distinct (record_time - $3::interval)::date as day from %1$s o where record_key = any($2)$sql$;
  -- It steps through the index on record_time, one probe a day.
  c_all_days constant text := $sql$
    with recursive days as (
      select (min(record_time) - $3::interval)::date as day from %1$s o
      union all
      select (select (min(record_time) - $3::interval)::date from %1$s o where record_time >= day + 1 + $3)
      from days where isfinite(day))
    select day from days$sql$;
  -- After a site's first fetch every row is new, and there are far fewer days than keys.
  v_is_first boolean := not exists (
    select from meta.etl_fetch f where f.entity = p_entity and f.site_id = p_site.site_id offset 1);
  v_days datemultirange;
begin
  execute format('select range_agg(daterange(day, day + 1)) from (%s) d where day is not null',
    format(case when v_is_first then c_all_days else c_days_of_keys end, meta.ods_history_sql(p_entity, '$1')))
  into v_days using p_site.site_id, p_keys, p_site.day_start;
  return v_days;
end $$;

comment on function meta.record_days is 'The business days on which the records that have just landed lie or lay.';
