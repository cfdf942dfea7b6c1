create or replace function dws.set_draft_period(
  site_id bigint, draft_id bigint, first_day date, last_day date, login text default null)
returns void language plpgsql set search_path = '' as $$
#variable_conflict use_variable
begin
  perform dws.lock_ledger(site_id, login), dws.ledger_period(first_day, last_day);
  update dws.dws_ledger_draft as d set first_day = first_day, last_day = last_day
  where d.site_id = site_id and d.draft_id = draft_id;
end $$;
comment on function dws.set_draft_period is 'Chooses the days that a draft is to replace.';
