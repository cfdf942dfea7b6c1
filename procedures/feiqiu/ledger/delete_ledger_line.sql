create or replace function dws.delete_ledger_line(site_id bigint, source_id bigint, login text default null)
returns bigint language plpgsql set search_path = '' as $$
#variable_conflict use_variable
declare
  v_changed_by text := dws.lock_ledger(site_id, login);
  v_days datemultirange := (
    select datemultirange(daterange(s.biz_date, s.biz_date + 1)) from dws.dws_ml_manual_source as s
    where s.site_id = site_id and s.source_id = source_id and s.replaced_at is null);
  v_change_id bigint;
begin
  if v_days is null then
    raise exception 'the ledger of site % has no line % in force', site_id, source_id
      using errcode = 'object_not_in_prerequisite_state';
  end if;
  insert into dws.dws_ledger_change as c (site_id, changed_by, days, added_count, removed_count)
  values (site_id, v_changed_by, v_days, 0, 1) returning c.change_id into v_change_id;
  update dws.dws_ml_manual_source as s set replaced_at = now(), removed_in = v_change_id
  where s.site_id = site_id and s.source_id = source_id;
  perform dws.allocate_ledger(site_id, v_days);
  return v_change_id;
end $$;
comment on function dws.delete_ledger_line is
  'Takes one line out of the ledger, and returns the change_id that dws.undo_ledger_change takes.';
