-- The tasks whose errors the connection may not read, since they could quote what is restricted or personal.
-- NULL for the owner, from whom nothing is kept. The console connects as the owner, and says when it acts for a login.
create or replace function meta.confidential_tasks()
returns text[] language plpgsql stable security definer parallel restricted
set search_path = pg_catalog, pg_temp as $$
begin
  if meta.caller() is null and current_setting('strata.for_login', true) is distinct from 'on' then
    return null;
  end if;
  return array(
    select distinct task_code
    from (
      select task_code, table_name from meta.written_tables
      union select task_code, table_name from meta.etl_dependency
      union select task_code, table_name from meta.etl_lineage
      -- A run that fails leaves no lineage.
      union select task_code, unnest(tables) from meta.etl_task_code join meta.etl_code using (name)) as used
    where table_name in (
      select table_name from meta.restricted_tables() union select relation::text from meta.personal_columns));
end $$;
