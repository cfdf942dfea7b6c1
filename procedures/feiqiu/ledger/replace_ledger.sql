create or replace function dws.replace_ledger(
  site_id bigint, lines jsonb, file_name text, replace_buckets boolean default false,
  first_day date default null, last_day date default null, login text default null,
  out loaded integer, out replaced integer, out change_id bigint)
language plpgsql set search_path = '' as $$
#variable_conflict use_variable
declare
  v_changed_by text := dws.lock_ledger(site_id, login);
  v_days datemultirange := case
    when coalesce(first_day, last_day) is not null then dws.ledger_period(first_day, last_day)
    else dws.days_of_lines(lines, replace_buckets) end;
  v_lines jsonb := (
    select jsonb_agg(l) from dws.ledger_lines(lines) as l
    where not etl.is_erased('member', l.member_id::text, site_id));
begin
  perform dws.check_ledger_lines(lines, v_days);

  insert into dws.dws_ledger_change as c (site_id, changed_by, file_name, days, added_count, removed_count)
  select site_id, v_changed_by, file_name, v_days,
    count(*) filter (where d.change = 'added'), count(*) filter (where d.change = 'removed')
  from dws.ledger_difference(site_id, v_lines, v_days) as d
  returning c.change_id into change_id;

  update dws.dws_ml_manual_source as s set replaced_at = now(), removed_in = change_id
  where s.site_id = site_id and s.replaced_at is null and v_days @> s.biz_date;
  get diagnostics replaced = row_count;

  insert into dws.dws_ml_manual_source (
    site_id, biz_date, member_id, amount, assistant_ids, remark, file_name, row_no, added_in)
  select site_id, l.biz_date, l.member_id, l.amount, l.assistant_ids, l.remark, file_name, l.row_no, change_id
  from dws.ledger_lines(v_lines) as l;
  get diagnostics loaded = row_count;

  perform dws.allocate_ledger(site_id, v_days);
end $$;
comment on function dws.replace_ledger is
  'Puts ledger lines, a JSON array of {biz_date, member_id, amount, assistant_ids, remark}, in place of those from '
  'first_day to last_day, or else of the same days or 30-day buckets. dws.undo_ledger_change takes its change_id.';

select etl.register_task(
  code => 'DWS_ML_MANUAL_IMPORT', pipeline => 'feiqiu', layer => 'INDEX', kind => 'import', worker => 'ledger',
  target => 'dws.dws_ml_manual_alloc', other_targets => array['dws.dws_ml_manual_source'],
  description => 'Imports the manual ledger that says which assistants earned a top-up.');
