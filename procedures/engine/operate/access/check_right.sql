-- A database role acts for itself, through a routine that has the owner's rights. The owner acts for itself too, or for
-- a console login that it names.
create or replace function etl.check_right(right_name text, site_id bigint, login text default null)
returns text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_role name := meta.caller();
  v_is_allowed boolean;
begin
  if v_role is not null then
    v_is_allowed := login is null and site_id <@ etl.readable_sites() and exists (
      select from meta.etl_role_right as g join pg_roles as r on r.oid = g.role_id
      where right_name = any (g.rights) and pg_has_role(v_role, r.oid, 'member'));
  else
    v_is_allowed := login is null or login = 'admin' or exists (
      select from meta.console_login as l
      where l.name = login and l.expires_at > now() and right_name = any (l.rights)
        and (l.site_ids is null or site_id = any (l.site_ids)));
  end if;
  if v_is_allowed is not true then
    raise exception 'permission denied: this takes the right % at site %', right_name, site_id
      using errcode = 'insufficient_privilege';
  end if;
  return coalesce(login, v_role, session_user);
end $$;
comment on function etl.check_right is
  'For a routine that acts on a site: raises unless the calling role, or the console login that the owner names, has '
  'the right there. Returns the name under which to record the act.';
