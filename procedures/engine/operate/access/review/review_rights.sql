-- Takes back what changed code has made unsafe to read. It grants nothing: nobody has asked for it, and a new table or
-- column stays closed until the owner has had the chance to classify it.
create or replace function meta.review_rights()
returns void language plpgsql set search_path = pg_catalog, pg_temp
set jit = off set client_min_messages = warning as $$
declare
  v_all meta.privileges[];
begin
  if not meta.has_unreviewed_code() then
    return;
  end if;
  perform from meta.etl_rights_stamp for update; -- as in etl.apply_rights
  perform meta.follow_new_names();
  perform meta.classify_tables();
  v_all := array(select p from meta.privileges as p where exists (select from meta.etl_role_right));
  perform meta.grant_privileges(r, array(select meta.held_privileges(r, v_all)))
  from meta.etl_role_right as r where r.role_id in (select oid from pg_roles);
end $$;
