-- For a run with new lineage: restricts what it has written as what it read calls for, in its own transaction.
create or replace function meta.pass_on_restrictions(p_task_code text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_has_own_code boolean;
begin
  -- As in etl.apply_rights, or a right that is being declared and this run could each miss the other.
  perform from meta.etl_rights_stamp where meta.has_readers() for update;
  if not found then
    return;
  end if;
  -- Every fetch and mapping reads a payload, but carries none of it unseen.
  v_has_own_code := (meta.task(p_task_code)).kind in ('transform', 'import')
    and p_task_code not in (select task_code from meta.etl_mapping);
  -- Most tasks read nothing of the kind. A materialised view or a column may be newer than meta.etl_classified.
  if exists (
    select from meta.etl_lineage as l
    join pg_class as c on c.oid = meta.find_table(l.table_name)
    left join meta.etl_classified as k on k.table_oid = c.oid
    where l.task_code = p_task_code and l.access = 'read'
      and (k.restrictions <> '{}' or k.hidden_columns <> '{}' or c.relkind = 'm' or exists (
        select from pg_attribute
        where attrelid = c.oid
          and (meta.sounds_personal(attname, atttypid) or v_has_own_code and meta.sounds_free_form(attname, atttypid))
        offset 0)))
  then
    perform meta.restrict_foreign_writes(p_task_code);
    perform etl.apply_rights();
  end if;
end $$;
