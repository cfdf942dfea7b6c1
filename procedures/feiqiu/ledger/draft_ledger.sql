create or replace function dws.draft_ledger(site_id bigint, lines jsonb, file_name text, login text default null)
returns bigint language plpgsql set search_path = '' as $$
#variable_conflict use_variable
declare
  v_drafted_by text := dws.lock_ledger(site_id, login);
  v_today date := etl.today('feiqiu', site_id);
  v_draft_id bigint;
begin
  delete from dws.dws_ledger_draft as d where d.site_id = site_id and d.drafted_by = v_drafted_by;
  -- Whole months, so that a line deleted from either end of the file goes too. A mistyped year must not widen them.
  insert into dws.dws_ledger_draft as d (site_id, drafted_by, file_name, first_day, last_day)
  select site_id, v_drafted_by, file_name, dws.month_of(min(l.biz_date)), dws.month_after(coalesce(
    max(l.biz_date) filter (where not dws.is_far_ahead(l.biz_date, v_today)), max(l.biz_date))) - 1
  from dws.ledger_lines(lines) as l
  returning d.draft_id into v_draft_id;

  insert into dws.dws_ledger_draft_line (site_id, draft_id, row_no, biz_date, member_id, amount, assistant_ids, remark)
  select site_id, v_draft_id, l.* from dws.ledger_lines(lines) as l
  where not etl.is_erased('member', l.member_id::text, site_id);
  return v_draft_id;
end $$;
comment on function dws.draft_ledger is
  'Holds lines until they are confirmed, in place of the same person''s last draft. Its period is their months.';
