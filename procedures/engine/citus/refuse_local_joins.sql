-- Citus 13.2 can put NULL for a column of a local table that is joined to a distributed one. This makes such a join an
-- error for every new connection to the database.
create or replace function meta.refuse_local_joins()
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  if not exists (
    select from pg_db_role_setting as s join pg_database as d on d.oid = s.setdatabase
    where d.datname = current_database() and s.setrole = 0
      and 'citus.local_table_join_policy=never' = any (s.setconfig))
  then
    execute format('alter database %I set citus.local_table_join_policy = never', current_database());
  end if;
exception when insufficient_privilege then
  raise exception 'only the owner of the database % can keep Citus from joining tables wrongly', current_database()
    using errcode = 'insufficient_privilege', hint = format(
      'Have its owner run: alter database %I set citus.local_table_join_policy = never', current_database());
end $$;
