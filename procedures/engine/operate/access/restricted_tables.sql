-- The rights beyond reader that were declared for each table or view, or for what it is made from: pay, recorder or
-- owner. A declared right stands for all that lies behind its table, so nothing passes into such a table.
-- What reveals a personal column counts as the owner's, and old rows keep the restrictions they were made under.
create or replace function meta.restricted_tables()
returns table (table_name text, rights text[]) language plpgsql stable set search_path = pg_catalog, pg_temp
-- Planning takes longer than running, and the estimates would have it compiled.
set plan_cache_mode = force_generic_plan set jit = off
-- They would also have hash tables as large as work_mem set up, for a few hundred rows.
set work_mem = '1MB' as $$
#variable_conflict use_column
begin
  return query
  with recursive declared as materialized (
    select table_name, coalesce(right_name, 'owner') as right_name from meta.declared_rights
  ), link as materialized (
    select * from meta.made_from where table_name not in (select table_name from declared)
  ), restricted (table_name, right_name) as (
    select * from declared where right_name in ('pay', 'manage_pay', 'recorder', 'owner')
    union
    select * from (
      select table_name, 'owner' from meta.etl_model where reveals_hidden
      union select table_name, 'owner' from meta.etl_revealing
      union select table_oid::text, right_name from meta.etl_old_restriction) as own
    where table_name not in (select table_name from declared)
    union
    select link.table_name, r.right_name from restricted as r join link on link.source = r.table_name
  )
  select table_name collate "default", array_agg(right_name order by right_name) from restricted group by 1;
end $$;
