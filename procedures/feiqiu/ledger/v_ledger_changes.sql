create or replace view dws.v_ledger_changes as
select c.site_id, c.change_id, c.changed_at, c.changed_by, c.file_name, c.days, c.added_count, c.removed_count,
  c.undone_at, c.undone_by,
  c.undone_at is null and not exists (
    select from dws.dws_ledger_change as later
    where later.site_id = c.site_id and later.change_id > c.change_id and later.undone_at is null
      and later.days && c.days
      and coalesce(later.file_name, c.file_name) is not null -- Two deletions are of different lines.
  ) as can_undo
from dws.dws_ledger_change as c;
comment on view dws.v_ledger_changes is
  'One row per import or deleted line. It can be undone unless a later change to the same days stands.';
