-- Why the changes to a table that a model reads cannot be captured; NULL if they can.
create or replace function meta.capture_obstacle(p_table_name text)
returns text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_table pg_class := (select c from pg_class as c where oid = meta.table_behind(meta.find_table(p_table_name)));
begin
  return case
    when v_table.oid is null then 'it may not be reached'
    when v_table.relkind = 'f' then 'it is a foreign table'
    when v_table.relkind = 'S' then 'it is a sequence'
    when v_table.relkind = 'm' then 'it is a materialised view'
    when exists (
      select from meta.table_parts(v_table.oid) as p join pg_class as c on c.oid = p.part where c.relkind = 'f')
      then 'a part of it is a foreign table'
    when meta.shard_writers(p_table_name) = '{}' then 'it is distributed, and no task fills it'
    when not meta.holds_data(v_table.relnamespace)
      and p_table_name not in ('meta.etl_site', 'meta.etl_pipeline', 'etl.cfg_code_map')
      then 'it belongs to PostgreSQL or to Strata''s engine'
    when row_security_active(v_table.oid) then 'its row policies decide what may be read of it'
    when not has_table_privilege(v_table.oid, 'trigger') or not has_any_column_privilege(v_table.oid, 'select')
      then format('its owner has yet to run: grant select, trigger on %s to %I;', p_table_name, current_user)
        || coalesce(' ' || meta.grants_on_parts(v_table.oid), '')
  end;
end $$;
