-- The privileges that a role's rights stand for, cut down to what Strata has granted it so far.
create or replace function meta.held_privileges(p_role meta.etl_role_right, p_all meta.privileges[])
returns setof meta.privileges language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_privilege meta.privileges;
begin
  for v_privilege in select * from unnest(p_all) where right_name = any (p_role.rights) loop
    if v_privilege.privilege <> all (p_role.privileges) then
      v_privilege.privilege := (
        select 'select (' || string_agg(quote_ident(name), ', ') || ') on table ' || v_privilege.relation::text
        from unnest(v_privilege.columns) as name
        where has_column_privilege(p_role.role_id, v_privilege.relation, name, 'select') and exists (
          select from unnest(p_role.privileges) as granted
          where split_part(granted, ' on table ', 2) = v_privilege.relation::text));
    end if;
    if v_privilege.privilege is not null then
      return next v_privilege;
    end if;
  end loop;
end $$;
