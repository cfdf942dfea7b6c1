create or replace function dws.unfetched_days(p_site_id bigint)
returns datemultirange language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_site etl.sites := (select s from etl.sites as s where pipeline = 'feiqiu' and site_id = p_site_id);
  v_as_of date := dws.as_of_day(p_site_id);
  v_fetched tstzmultirange := etl.covered('ODS_ASSISTANT_LEDGER', p_site_id);
  -- The as-of day may still be going on, so it need only have been begun.
  v_due tstzrange := tstzrange(null, etl.day_start(v_as_of, v_site.time_zone, v_site.day_start), '(]');
begin
  return (
    select coalesce(range_agg(daterange(
      etl.business_day(lower(gap), v_site.time_zone, v_site.day_start),
      etl.business_day(upper(gap) - case when upper_inc(gap) then interval '0' else interval '1 microsecond' end, v_site.time_zone, v_site.day_start),
      '[]')), '{}')
    from unnest(tstzmultirange(v_due) - v_fetched) as gap);
end $$;
comment on function dws.unfetched_days is 'The days up to the as-of day whose services were not fetched in full. Before the site''s first sale, all such days.';
