-- Only named zones are accepted: PostgreSQL reads an offset such as UTC+8 as eight hours west.
create or replace function meta.check_time_zone(p_time_zone text)
returns void language plpgsql stable set search_path = pg_catalog, pg_temp set timezone = 'UTC' as $$
begin
  if p_time_zone is null or p_time_zone = 'UTC' then
    return;
  end if;
  if p_time_zone !~ '^[A-Za-z]+/[A-Za-z_/-]+$' or set_config('timezone', p_time_zone, true) <> p_time_zone then
    raise exception 'unknown time zone "%": use UTC or a name such as Asia/Shanghai, in that letter case', p_time_zone
      using errcode = 'invalid_parameter_value';
  end if;
end $$;
