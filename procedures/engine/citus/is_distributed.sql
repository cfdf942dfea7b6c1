create or replace function meta.is_distributed(p_table regclass)
returns boolean language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_found boolean := false;
begin
  if to_regclass('pg_catalog.pg_dist_partition') is not null then
    perform 'PRAGMA:disable:check'; -- plpgsql_check runs without Citus.
    -- A reference table counts too. A local one that Citus merely knows of has no colocation.
    execute 'select exists (select from pg_dist_partition where logicalrelid = $1 and colocationid <> 0)'
    into v_found using p_table;
  end if;
  return v_found;
end $$;
