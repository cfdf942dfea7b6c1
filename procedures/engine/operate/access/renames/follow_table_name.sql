-- Gives what was known of a table under its old name to its new one.
create or replace function meta.follow_table_name(p_known meta.etl_classified)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_name text := p_known.table_oid::text;
begin
  insert into meta.etl_access_rule (object_name, right_name)
  select v_name, right_name from meta.etl_access_rule where object_name = p_known.table_name
  on conflict do nothing;

  insert into meta.etl_personal_column (table_name, column_name, is_personal)
  select v_name, column_name, is_personal from meta.etl_personal_column where table_name = p_known.table_name
  union
  select v_name, name, true from jsonb_object_keys(p_known.hidden_columns) as name
  on conflict do nothing;

  -- Grants follow a table by themselves, so they are revoked under its new name, and then given as it deserves.
  update meta.etl_role_right set privileges = privileges || array(
    select 'select on table ' || v_name from unnest(privileges) as privilege
    where split_part(privilege, ' on table ', 2) = p_known.table_name);

  update meta.etl_classified set table_name = v_name where table_oid = p_known.table_oid;
end $$;
