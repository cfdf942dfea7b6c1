create or replace function dws.record_call(
  site_id bigint, member_id bigint, note text default null, assistant_id bigint default null, called_by text default session_user)
returns bigint language plpgsql set search_path = '' as $$
#variable_conflict use_variable
declare
  v_call_id bigint;
begin
  if not exists (select from dwd.dim_member as m where m.site_id = site_id and m.member_id = member_id)
    and not exists (select from dws.dws_member_consumption_summary as m where m.site_id = site_id and m.member_id = member_id)
  then
    raise exception 'site % has no member %: take both ids from dws.v_call_list', site_id, member_id using errcode = 'invalid_parameter_value';
  end if;
  insert into dws.dws_member_call as c (site_id, member_id, note, assistant_id, called_by)
  values (site_id, member_id, etl.mask_phones(note), assistant_id, coalesce(called_by, session_user))
  returning c.call_id into v_call_id;
  return v_call_id;
end $$;
comment on function dws.record_call is 'Records that a member was called, which takes them off the chain''s call lists for 7 days. Returns the call''s id.';
