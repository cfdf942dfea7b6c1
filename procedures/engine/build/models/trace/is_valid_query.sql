-- Whether PostgreSQL can plan a query.
create or replace function meta.is_valid_query(p_sql text)
returns boolean language plpgsql set search_path = public, pg_temp as $$
begin
  execute 'explain ' || p_sql;
  return true;
exception when syntax_error_or_access_rule_violation or data_exception or feature_not_supported then
  return false;
end $$;
