create or replace function dws.console_draft_lines(p_site_id bigint, p_draft_id bigint)
returns table (
  change text, row_no integer, biz_date date, member text, amount numeric, assistants text, remark text,
  questions text[])
language plpgsql stable set search_path = '' as $$
declare
  v_draft dws.dws_ledger_draft := (
    select d from dws.dws_ledger_draft as d where site_id = p_site_id and draft_id = p_draft_id);
  v_members jsonb := (select jsonb_object_agg(member_id, nickname) from dws.v_member_profile where site_id = p_site_id);
  v_assistants jsonb := (
    select jsonb_object_agg(assistant_id, nickname) from dws.v_console_assistant where site_id = p_site_id);
begin
  return query
  select p.change, p.row_no, p.biz_date, coalesce(v_members ->> p.member_id::text, p.member_id::text), p.amount,
    dws.assistant_names(p.assistant_ids, v_assistants), p.remark, p.questions
  from dws.preview_ledger(p_site_id, dws.draft_lines(p_site_id, p_draft_id), v_draft.first_day, v_draft.last_day) as p;
end $$;
comment on function dws.console_draft_lines is 'What confirming a draft would do, line by line and by name.';
