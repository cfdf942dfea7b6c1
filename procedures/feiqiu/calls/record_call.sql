create or replace function dws.record_call(
  site_id bigint, member_id bigint, note text default null, assistant_id bigint default null,
  called_by text default session_user, login text default null)
returns bigint language plpgsql set search_path = '' as $$
#variable_conflict use_variable
declare
  c_same_call constant interval := '12 hours';
  v_called_by text := coalesce(login, called_by, session_user);
  v_note text := nullif(etl.mask_phones(note), '');
  v_call dws.dws_member_call;
begin
  if login is not null then
    perform etl.check_right('recorder', site_id, login);
  end if;
  if not exists (select from dws.v_console_member_name as m where m.site_id = site_id and m.member_id = member_id) then
    raise exception 'site % has no member %: take both ids from dws.v_call_list', site_id, member_id
      using errcode = 'invalid_parameter_value';
  elsif v_note <> note then
    raise notice 'the phone number in the note is masked, and not kept';
  end if;

  perform pg_advisory_xact_lock(hashtextextended('dws.record_call ' || site_id, member_id));
  select * into v_call from dws.dws_member_call as c
  where c.site_id = site_id and c.member_id = member_id and c.called_at > now() - c_same_call
  order by c.called_at desc limit 1;
  if not found then
    insert into dws.dws_member_call as c (site_id, member_id, note, assistant_id, called_by)
    values (site_id, member_id, v_note, assistant_id, v_called_by)
    returning c.call_id into v_call.call_id;
  elsif strpos(coalesce(v_call.note, ''), v_note) = 0 then
    update dws.dws_member_call as c
    set note = concat_ws(' / ', c.note, concat(nullif(v_called_by, c.called_by) || ': ', v_note))
    where c.site_id = site_id and c.call_id = v_call.call_id;
  end if;
  return v_call.call_id;
end $$;
comment on function dws.record_call is
  'Records that a member was called, which takes them off the chain''s call lists for 7 days, and returns the call''s '
  'id. Within 12 hours of the site''s last call to them, it only adds a new note to that one.';
