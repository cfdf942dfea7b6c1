-- Takes back a privilege, spelt as in meta.privileges, whatever has become of its object since it was granted.
create or replace function meta.revoke_privilege(p_privilege text, p_role regrole)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  execute format('revoke %s from %s', p_privilege, p_role);
exception
  when undefined_column then -- It may live on under another name, so those on all columns go.
    perform meta.revoke_privilege(regexp_replace(p_privilege, '^select \(.*\) on table', 'select on table'), p_role);
  when undefined_table or undefined_function or undefined_object or invalid_schema_name then
    null; -- It went with its object.
  when insufficient_privilege then -- The object has been given to another role.
    raise warning 'Strata may not take a privilege back. Have its object''s owner run: revoke % from %;',
      p_privilege, p_role;
end $$;
