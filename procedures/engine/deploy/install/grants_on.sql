-- The statements that give a routine's or a view's privileges to its successor, whose name goes in place of %s.
create or replace function meta.grants_on(p_routine text)
returns text[] language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return array(
    with object (kind, column_name, acl) as (
      select 'routine', null::name, proacl from pg_proc
      where oid = case when p_routine like '%)' then to_regprocedure(p_routine) end
      union all
      select 'table', null, relacl from pg_class
      where oid = case when p_routine not like '%)' then to_regclass(p_routine) end
      union all
      select 'table', attname, attacl from pg_attribute
      where attrelid = case when p_routine not like '%)' then to_regclass(p_routine) end
    ), step (position, before_name, after_name) as (
      select 1, 'revoke all on routine', 'from public' from object where kind = 'routine' and acl is not null
      union all
      select 2, format('grant %s %s on %s', a.privilege_type, '(' || quote_ident(column_name) || ')', kind),
        format('to %s%s',
          case a.grantee when 0 then 'public' else a.grantee::regrole::text end,
          case when a.is_grantable then ' with grant option' end)
      from object, aclexplode(acl) as a
    )
    select replace(before_name, '%', '%%') || ' %s ' || replace(after_name, '%', '%%') from step order by position);
end $$;
