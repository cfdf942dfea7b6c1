-- Lands a file as strata import behavior does. Its lines are "user item category behavior time", with the time in Shanghai.
create procedure test.land(p_name text, p_lines text) language plpgsql as $$
declare
  v_file_id integer := nextval(pg_get_serial_sequence('ods.ods_behavior_file', 'file_id'));
  v_events ods.ods_user_behavior_di[] := array(
    select (m[1], m[2], m[3], extract(epoch from m[5]::timestamp at time zone 'Asia/Shanghai'), m[5]::date, v_file_id, m[4])::ods.ods_user_behavior_di
    from regexp_matches(p_lines, '(\d+) +(\d+) +(\d+) +([a-z]+) +([\d-]+ [\d:]+)', 'g') as m);
begin
  perform etl.add_partitions('ods.ods_user_behavior_di', array(select distinct dt from unnest(v_events)));
  insert into ods.ods_user_behavior_di select * from unnest(v_events);
  insert into ods.ods_behavior_file (file_id, file_name, size_bytes, sha256, content_sha256, rows_read, rows_accepted, rows_rejected)
  values (v_file_id, p_name, length(p_lines), md5(p_lines), md5(p_lines), cardinality(v_events), cardinality(v_events), 0);
  insert into ods.ods_behavior_file_day (dt, file_id, row_count, first_ts, last_ts)
  select dt, v_file_id, count(*), min(ts), max(ts) from unnest(v_events) group by dt;
  call ods.mark_behavior_file(v_file_id);
end $$;
