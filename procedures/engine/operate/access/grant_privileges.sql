-- Gives a role exactly these of Strata's privileges. What it has already is left alone: a grant rewrites the catalog,
-- and would wait for any open change to the table.
create or replace function meta.grant_privileges(p_role meta.etl_role_right, p_wanted meta.privileges[])
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_wanted text[] := array(select distinct privilege from unnest(p_wanted) order by 1);
  v_privilege text;
begin
  perform meta.revoke_privilege(privilege, p_role.role_id)
  from (select unnest(p_role.privileges) except select unnest(v_wanted)) as unwanted (privilege);
  -- One that is new may overlap one that has just been revoked.
  for v_privilege in
    select distinct privilege from unnest(p_wanted)
    where p_role.role_id::oid <> all (holders) or privilege <> all (p_role.privileges)
  loop
    execute format('grant %s to %s', v_privilege, p_role.role_id);
  end loop;
  update meta.etl_role_right set privileges = v_wanted where role_id = p_role.role_id and privileges <> v_wanted;
end $$;
