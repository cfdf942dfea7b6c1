create or replace function dws.confirm_draft(site_id bigint, draft_id bigint, login text default null)
returns dws.dws_ledger_change language plpgsql set search_path = '' as $$
#variable_conflict use_variable
declare
  v_draft dws.dws_ledger_draft;
  v_change_id bigint;
begin
  perform dws.lock_ledger(site_id, login);
  select * into v_draft from dws.dws_ledger_draft as d where d.site_id = site_id and d.draft_id = draft_id;
  if not found then
    raise exception 'the draft % was confirmed or discarded already', draft_id
      using errcode = 'object_not_in_prerequisite_state';
  end if;
  select r.change_id into v_change_id
  from dws.replace_ledger(site_id,
    dws.draft_lines(site_id, draft_id, daterange(v_draft.first_day, v_draft.last_day, '[]')),
    v_draft.file_name, first_day => v_draft.first_day, last_day => v_draft.last_day, login => login) as r;
  perform dws.discard_draft(site_id, draft_id, login);
  return (select c from dws.dws_ledger_change as c where c.site_id = site_id and c.change_id = v_change_id);
end $$;
comment on function dws.confirm_draft is
  'Replaces a draft''s period with those of its lines that lie in it, and returns the change.';
