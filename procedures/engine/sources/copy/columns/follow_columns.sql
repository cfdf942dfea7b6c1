-- Adds the source's new columns to a copy's or a history's table, and gives those that were retyped their new type.
-- The caller then writes all rows, in the same transaction. A column that the source has lost stays.
create or replace function meta.follow_columns(p_copy meta.etl_copy)
returns void language plpgsql set search_path = pg_catalog, pg_temp
set lock_timeout = '3s' -- The table's readers queue behind whoever waits for it. The run is tried again.
as $$
declare
  v_wanted meta.model_column;
  v_column record;
begin
  for v_column in select * from meta.unfit_columns(p_copy.source::regclass, p_copy.table_oid) loop
    v_wanted := v_column.wanted;
    if v_column.is_new then
      execute format('alter table %s add %s', p_copy.table_oid, meta.column_definition(v_wanted));
    else
      perform meta.check_keeps_versions(p_copy, v_wanted) where p_copy.kind = 'history';
      perform meta.make_way_for_columns(p_copy.table_oid) where v_wanted.name = 'site_id';
      perform meta.retype_column(p_copy.table_oid, v_wanted);
    end if;
  end loop;
  if found then
    perform etl.apply_rights();
  end if;
end $$;
