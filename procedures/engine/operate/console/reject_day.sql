-- The business day of a record that was set aside. NULL if its entity has no time, or if ODS never took the record.
create or replace function meta.reject_day(p_entity text, p_site meta.etl_site, p_record_key text)
returns date language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_day date;
begin
  if exists (select from meta.etl_endpoint where entity = p_entity and time_field is not null) then
    execute format($sql$
      select (record_time - $3::interval)::date from %s as o
      where record_key = $2 and isfinite(record_time) order by observed_at desc, seq desc limit 1$sql$,
      meta.ods_history_sql(p_entity, '$1'))
    into v_day using p_site.site_id, p_record_key, p_site.day_start;
  end if;
  return v_day;
end $$;
