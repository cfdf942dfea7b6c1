-- What has happened to a table, in the words of the status; NULL if nothing that bears on its rows. Emptied is
-- truncated or created again.
create or replace function meta.target_change(p_table meta.renewed_tables)
returns text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_is_emptied boolean;
  v_is_same boolean := p_table.parts_before[1] = p_table.table_oid; -- After a restore, all tables have other oids.
  v_trigger text := meta.edit_trigger_version(p_table.table_oid);
begin
  if p_table.has_new_file then
    -- Citus cannot pass on a row that has no column.
    execute format('select not exists (select 1 from %s)', p_table.table_oid::regclass) into v_is_emptied;
  end if;
  return case
    when v_is_emptied then 'emptied'
    when meta.is_altered(p_table.table_oid, p_table.types_before) then 'altered'
    when p_table.has_set_defaults and meta.has_other_default(p_table.table_oid, p_table.defaults_before) then 'altered'
    when v_is_same and not p_table.parts_before <@ meta.parts_of(p_table.table_oid) then 'left without a partition'
    when v_is_same and v_trigger = p_table.trigger_before and meta.has_unseen_rows(p_table.table_oid, p_table.parts_before)
      then 'given a partition with rows'
    when v_is_same and p_table.has_new_file and p_table.columns_before <> meta.column_versions(p_table.table_oid)
      then 'rewritten'
    -- A restored table has its trigger. One that was put in its place has none.
    when p_table.trigger_before is not null and (v_trigger is null or v_is_same and v_trigger <> p_table.trigger_before)
      then 'left without its trigger' end;
end $$;
