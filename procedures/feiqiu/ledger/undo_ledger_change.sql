create or replace function dws.undo_ledger_change(site_id bigint, change_id bigint, login text default null)
returns void language plpgsql set search_path = '' as $$
#variable_conflict use_variable
declare
  v_undone_by text := dws.lock_ledger(site_id, login);
  v_change dws.v_ledger_changes := (
    select c from dws.v_ledger_changes as c where c.site_id = site_id and c.change_id = change_id);
begin
  if v_change.change_id is null or v_change.undone_at is not null then
    raise exception 'the ledger of site % has no change % that still stands', site_id, change_id
      using errcode = 'object_not_in_prerequisite_state';
  elsif not v_change.can_undo then
    raise exception 'a later change to the same days stands: undo that first'
      using errcode = 'object_not_in_prerequisite_state';
  end if;
  update dws.dws_ml_manual_source as s set replaced_at = now() where s.site_id = site_id and s.added_in = change_id;
  update dws.dws_ml_manual_source as s set replaced_at = null, removed_in = null
  where s.site_id = site_id and s.removed_in = change_id;
  update dws.dws_ledger_change as c set undone_at = now(), undone_by = v_undone_by
  where c.site_id = site_id and c.change_id = change_id;
  perform dws.allocate_ledger(site_id, v_change.days);
end $$;
comment on function dws.undo_ledger_change is
  'Puts the ledger''s days back as they were before an import or a deletion.';
