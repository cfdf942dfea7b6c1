-- What has happened to a table, in the words of the status; NULL if nothing that bears on its rows. Emptied is
-- truncated or created again.
create or replace function meta.target_change(p_table meta.renewed_tables)
returns text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_is_emptied boolean;
begin
  if p_table.has_new_file then
    -- Citus cannot pass on a row that has no column.
    execute format('select not exists (select 1 from %s)', p_table.table_oid::regclass) into v_is_emptied;
  end if;
  return case
    when v_is_emptied then 'emptied'
    when meta.is_altered(p_table.table_oid, p_table.types_before) then 'altered'
    -- After a restore, all of them have other oids.
    when p_table.parts_before[1] = p_table.table_oid and not p_table.parts_before <@ meta.parts_of(p_table.table_oid)
      then 'left without a partition' end;
end $$;
