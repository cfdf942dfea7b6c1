-- The tasks whose errors the connection may not read.
-- NULL for the owner, from whom nothing is kept. The console connects as the owner, and says when it acts for a login.
create or replace function meta.confidential_tasks()
returns text[] language plpgsql stable security definer parallel restricted
set search_path = pg_catalog, pg_temp as $$
begin
  if meta.caller() is null and current_setting('strata.for_login', true) is distinct from 'on' then
    return null;
  end if;
  return meta.tasks_with_secrets();
end $$;
