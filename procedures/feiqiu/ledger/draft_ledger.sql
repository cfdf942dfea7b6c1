create or replace function dws.draft_ledger(site_id bigint, lines jsonb, file_name text, login text default null)
returns bigint language plpgsql set search_path = '' as $$
#variable_conflict use_variable
declare
  v_drafted_by text := dws.lock_ledger(site_id, login);
  v_today date := etl.today('feiqiu', site_id);
  v_draft_id bigint;
begin
  delete from dws.dws_ledger_draft as d where d.site_id = site_id and d.drafted_by = v_drafted_by;
  -- Whole months, so that a line deleted from either end of the file goes too. A mistyped year must not widen them,
  -- so half a year without a line parts the file, and its largest part decides.
  with spaced as (
    select l.biz_date, l.biz_date - lag(l.biz_date) over (order by l.biz_date) as days_since_last
    from dws.ledger_lines(lines) as l
  ), parted as (
    select s.biz_date, count(*) filter (where s.days_since_last > 183) over (order by s.biz_date) as part
    from spaced as s
  ), largest as (
    select p.part from parted as p group by p.part
    order by dws.is_far_ahead(min(p.biz_date), v_today), count(*) desc, p.part desc limit 1
  )
  insert into dws.dws_ledger_draft as d (site_id, drafted_by, file_name, first_day, last_day)
  select site_id, v_drafted_by, file_name, dws.month_of(min(l.biz_date)), dws.month_after(coalesce(
    max(l.biz_date) filter (where not dws.is_far_ahead(l.biz_date, v_today)), max(l.biz_date))) - 1
  from parted as l join largest using (part)
  returning d.draft_id into v_draft_id;

  insert into dws.dws_ledger_draft_line (site_id, draft_id, row_no, biz_date, member_id, amount, assistant_ids, remark)
  select site_id, v_draft_id, l.* from dws.ledger_lines(lines) as l
  where not etl.is_erased('member', l.member_id::text, site_id);
  return v_draft_id;
end $$;
comment on function dws.draft_ledger is
  'Holds lines until they are confirmed, in place of the same person''s last draft. Its period is their months.';
