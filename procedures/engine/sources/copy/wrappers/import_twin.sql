-- Imports a foreign table once more, as a temporary one, to learn the types that its columns have by now. The caller
-- drops it. NULL if the wrapper cannot, as when a column's type is unknown here.
create or replace function meta.import_twin(p_table regclass)
returns regclass language plpgsql set search_path = pg_catalog, pg_temp set client_min_messages = error as $$
declare
  v_remote record;
begin
  select f.server,
    coalesce(f.table_options ->> 'schema_name', f.table_options ->> 'dbname', n.nspname) as schema_name,
    coalesce(f.table_options ->> 'table_name', c.relname) as table_name,
    case f.wrapper when 'mysql_fdw' then $sql$options (import_enum_as_text 'true')$sql$ end as options
  into v_remote
  from meta.foreign_tables(p_table) as f
  join pg_class as c on c.oid = f.table_oid
  join pg_namespace as n on n.oid = c.relnamespace
  where f.wrapper in ('postgres_fdw', 'mysql_fdw');
  if not found then
    return null;
  end if;

  execute format('import foreign schema %I limit to (%I) from server %I into pg_temp %s',
    v_remote.schema_name, v_remote.table_name, v_remote.server, v_remote.options);
  return to_regclass(format('pg_temp.%I', v_remote.table_name));
exception when syntax_error_or_access_rule_violation or invalid_schema_name or fdw_schema_not_found then
  return null;
end $$;
