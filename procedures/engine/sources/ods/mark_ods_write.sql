create or replace function meta.mark_ods_write(
  p_endpoint meta.etl_endpoint, p_site_id bigint, p_key text, p_record_times timestamp[]) returns void
language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  c_every_day constant datemultirange := '{(,)}';
  v_site meta.etl_site := meta.site((meta.task(p_endpoint.task_code)).pipeline, p_site_id);
  v_days datemultirange := c_every_day;
begin
  -- The write may make another of the record's versions the current one, so the days of all count.
  if p_endpoint.kind <> 'list' or p_endpoint.time_field is not null then
    execute format($sql$
      select range_agg(daterange(day, day + 1))
      from (select record_time from %s as o where record_key = $2 union select unnest($3)) as version,
        cast(record_time - $4::interval as date) as day
      where isfinite(day)$sql$, meta.ods_history_sql(p_endpoint.entity, '$1'))
    into v_days using p_site_id, p_key, p_record_times, v_site.day_start;
  end if;
  -- A row that is written by hand may have no record_time, and so lie on any day.
  if p_endpoint.time_field is not null and array_position(p_record_times, null) is not null then
    v_days := c_every_day;
  end if;
  perform meta.mark_readers(p_endpoint.task_code, p_site_id, p_days => v_days, p_keys => array[p_key]);
end $$;

comment on function meta.mark_ods_write is
  'Marks an entity''s readers for one record that no landing changes, with the times of the rows that come or go.';
