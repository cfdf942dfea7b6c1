create or replace function meta.unix_time(p_number numeric) returns timestamptz
language plpgsql stable parallel safe set search_path = '' as $$
declare
  v_size numeric := abs(p_number);
  v_microseconds bigint := trunc(p_number * case
    when v_size >= 1e8 and v_size < 1e10 then 1e6
    when v_size >= 1e11 and v_size < 1e13 then 1e3
    when v_size >= 1e14 and v_size < 1e16 then 1
    when v_size >= 1e17 and v_size < 1e19 then 0.001
  end);
  v_time timestamptz := timestamptz 'epoch' + v_microseconds * interval '1 microsecond';
begin
  return case when v_time >= '1900-01-01 00:00Z' and v_time < '2100-01-01 00:00Z' then v_time end;
end $$;

comment on function meta.unix_time is
  'A Unix time in seconds, milliseconds, microseconds or nanoseconds, as its size says. NULL outside 1900 to 2099.';
