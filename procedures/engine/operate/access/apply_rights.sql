-- Called at the end of every deploy, and after every change of rights or declarations outside one.
-- It goes by the graph as it is stored, so a new row of meta.etl_dependency or meta.etl_lineage is all that it needs.
create or replace function etl.apply_rights()
returns void language plpgsql set search_path = pg_catalog, pg_temp
set jit = off -- Compiling the catalog queries takes longer than running them.
set client_min_messages = warning as $$
declare
  v_has_readers boolean;
  v_all meta.privileges[];
  v_item text;
begin
  -- No role can enter the schemas until it is let in. This keeps those that are let in from the routines that act,
  -- or that have the owner's rights.
  for v_item in
    select p.oid::regprocedure from pg_proc as p join pg_namespace as n on n.oid = p.pronamespace
    where n.nspname in ('etl', 'ods', 'dwd', 'dws', 'dm', 'ads') and p.proacl is null
      and pg_has_role(p.proowner, 'usage')
      and (p.prosecdef or p.prokind = 'p' or n.nspname = 'etl' and p.provolatile = 'v')
  loop
    execute format('revoke all on routine %s from public', v_item);
  end loop;
  -- Policies and views call it as the reader. A dump leaves this grant out.
  if (select proacl is null or not has_function_privilege('public', oid, 'execute') from pg_proc
      where oid = 'etl.readable_sites'::regproc)
  then
    grant execute on function etl.readable_sites to public;
  end if;

  delete from meta.etl_role_right where role_id not in (select oid from pg_roles);
  delete from meta.etl_role_site where role_id not in (select oid from pg_roles);
  -- Callers take turns from here, so each sees what the one before it has restricted.
  perform from meta.etl_rights_stamp where meta.has_readers() for update;
  v_has_readers := found;
  perform meta.follow_new_names();
  if not v_has_readers then
    return;
  end if;

  perform meta.classify_tables();
  perform meta.shield_work();
  v_all := array(select p from meta.privileges as p where exists (select from meta.etl_role_right));
  perform meta.limit_by_site(table_id) from (
    select distinct table_id from unnest(v_all)
    where table_id is not null and right_name in (select unnest(rights) from meta.etl_role_right)) as limited;
  perform meta.grant_privileges(r, array(select p from unnest(v_all) as p where p.right_name = any (r.rights)))
  from meta.etl_role_right as r;
  delete from meta.etl_role_right where rights = '{}';
end $$;
comment on function etl.apply_rights is
  'Gives roles their rights on tables and columns that were added in psql. It takes back only what it granted itself.';
