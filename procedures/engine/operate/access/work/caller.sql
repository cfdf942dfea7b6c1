-- For a routine with the owner's rights: the role whose limits apply, or NULL for the owner and its members.
-- The login counts, not the role set, so that SET ROLE is no way out; but the owner may try a role out.
create or replace function meta.caller()
returns name language plpgsql stable parallel restricted set search_path = pg_catalog, pg_temp as $$
declare
  v_role name := coalesce(nullif(current_setting('role'), 'none'), session_user);
begin
  return case
    when pg_has_role(v_role, current_user, 'usage') then null
    when pg_has_role(session_user, current_user, 'member') then v_role
    else session_user
  end;
end $$;
