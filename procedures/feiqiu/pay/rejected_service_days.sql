create or replace function dws.rejected_service_days(p_reject etl.rejects, p_site etl.sites)
returns date[] language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  -- A reject has a payload only if ODS never took the record.
  v_start text := p_reject.payload ->> 'start_use_time';
  v_day date;
begin
  if p_reject.payload is null then
    select o.payload ->> 'start_use_time' into v_start from ods.assistant_service_records as o
    where o.site_id = p_site.site_id and o.record_key = p_reject.record_key and o.payload is not null
    order by o.observed_at desc, o.seq desc limit 1;
  end if;
  v_day := etl.business_day(etl.read_time(v_start, p_site.time_zone), p_site.time_zone, p_site.day_start);
  if v_day is null then
    return null;
  end if;
  return v_day || array(
    select s.biz_date from dwd.dwd_assistant_service_log as s
    where s.site_id = p_site.site_id and s.service_id = etl.read_id(p_reject.record_key));
exception when data_exception then
  return null;
end $$;
comment on function dws.rejected_service_days is
  'The day of a service that was set aside, and that of its last good version. NULL if its day cannot be read.';
