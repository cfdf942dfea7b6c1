create or replace function dws.undo_call(site_id bigint, call_id bigint, login text default null)
returns void language plpgsql set search_path = '' as $$
#variable_conflict use_variable
begin
  perform etl.check_right('recorder', site_id, login);
  delete from dws.dws_member_call as c where c.site_id = site_id and c.call_id = call_id;
  if not found then
    raise exception 'site % has no call %: it may have been undone already', site_id, call_id
      using errcode = 'object_not_in_prerequisite_state';
  end if;
end $$;
comment on function dws.undo_call is 'Deletes a call with its note. The member is back on the call list if still due.';
