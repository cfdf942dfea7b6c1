create or replace function ods.withdraw_behavior_file(file text)
returns ods.ods_behavior_file language plpgsql set search_path = '' as $$
declare
  v_ids integer[] := array(
    select file_id from ods.ods_behavior_file
    where withdrawn_at is null and file in (file_id::text, file_name, sha256) order by file_id for no key update);
  v_file ods.ods_behavior_file;
  v_days date[];
begin
  if v_ids = '{}' then
    raise exception 'no landed file has the name, id or SHA-256 "%": see ods.ods_behavior_file', file using errcode = 'invalid_parameter_value';
  elsif cardinality(v_ids) > 1 then
    raise exception '"%" stands for the files %: give one of these ids, or its SHA-256', file, array_to_string(v_ids, ', ')
      using errcode = 'invalid_parameter_value';
  end if;

  update ods.ods_behavior_file set withdrawn_at = now() where file_id = v_ids[1] returning * into v_file;
  call ods.mark_behavior_file(v_file.file_id); -- While its events can still be read.
  v_days := array(select dt from ods.ods_behavior_file_day where file_id = v_file.file_id);
  delete from ods.ods_user_behavior_di where dt = any (v_days) and file_id = v_file.file_id;
  perform etl.forget_rejects('ODS_USER_BEHAVIOR_DI', 0, 'file_id', v_file.file_id::text);
  delete from ods.ods_behavior_file_day where file_id = v_file.file_id;
  return v_file;
end $$;
comment on function ods.withdraw_behavior_file is 'Takes a landed file, given by name, id or SHA-256, out of ODS with its rejects, and makes its days stale.';
