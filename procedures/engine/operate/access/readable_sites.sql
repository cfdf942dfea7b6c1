-- A role that holds the right reader or pay sees the sites given to it, and none by default. Any other got here
-- by its own grants and is not limited. The login counts as well as the role set, so that SET ROLE is no way out.
create or replace function etl.readable_sites()
returns int8multirange language plpgsql stable security definer parallel restricted
set search_path = pg_catalog, pg_temp as $$
declare
  v_role name := coalesce(nullif(current_setting('role'), 'none'), session_user);
  v_login name := case when pg_has_role(session_user, current_user, 'member') then v_role else session_user end;
begin
  -- A Citus worker has none of the engine's tables, so the owner is answered without them.
  if pg_has_role(v_role, current_user, 'usage') then
    return '{(,)}';
  elsif not exists (
    select from meta.etl_role_right as g join pg_roles as r on r.oid = g.role_id
    where g.rights && '{reader,pay}' and pg_has_role(v_login, r.oid, 'member'))
  then
    return '{(,)}';
  end if;
  return (
    select coalesce(range_agg(g.sites), '{}') from meta.etl_role_site as g join pg_roles as r on r.oid = g.role_id
    where pg_has_role(v_login, r.oid, 'member'));
end $$;
comment on function etl.readable_sites is
  'The sites that the connection may read. A security_barrier view with "where site_id <@ (select '
  'etl.readable_sites())" is given to readers.';
