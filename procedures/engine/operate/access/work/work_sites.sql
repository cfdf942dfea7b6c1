-- The sites whose work the connection may ask for and follow: those given to its roles, or all if none was given any.
create or replace function meta.work_sites()
returns int8multirange language plpgsql stable security definer parallel restricted
set search_path = pg_catalog, pg_temp as $$
declare
  v_caller name := meta.caller();
begin
  if v_caller is null then
    return '{(,)}';
  end if;
  return (
    select coalesce(range_agg(g.sites), '{(,)}') from meta.etl_role_site as g join pg_roles as r on r.oid = g.role_id
    where pg_has_role(v_caller, r.oid, 'member'));
end $$;
