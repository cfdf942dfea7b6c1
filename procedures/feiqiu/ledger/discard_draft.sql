create or replace function dws.discard_draft(site_id bigint, draft_id bigint, login text default null)
returns void language plpgsql set search_path = '' as $$
#variable_conflict use_variable
begin
  perform dws.lock_ledger(site_id, login);
  delete from dws.dws_ledger_draft as d where d.site_id = site_id and d.draft_id = draft_id;
end $$;
comment on function dws.discard_draft is 'Forgets a draft of the ledger.';
