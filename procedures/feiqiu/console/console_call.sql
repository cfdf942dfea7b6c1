create or replace function dws.console_call(
  p_site_id bigint, p_member_id bigint, p_note text, p_assistant_id bigint, p_login text,
  out call_id bigint, out outcome text, out caveat text, out called_by text)
language plpgsql set search_path = '' as $$
begin
  call_id := dws.record_call(p_site_id, p_member_id, p_note, p_assistant_id, login => p_login);
  caveat := case when etl.mask_phones(p_note) <> p_note then 'masked' end;
  select case when c.called_at <> now() then 'repeated' end, c.called_by into outcome, called_by
  from dws.dws_member_call as c where c.site_id = p_site_id and c.call_id = console_call.call_id;
end $$;
comment on function dws.console_call is
  'Records a call, and says whether it had been recorded before and whether its note was masked.';
