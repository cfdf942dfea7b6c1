-- The routines and views whose change has not made their tasks stale yet, and the views with which a task could not be
-- linked. It has the owner's rights, so that a role may read the status.
create or replace function meta.redefined_code()
returns table (task_code text, name text, error text)
language plpgsql stable security definer set search_path = pg_catalog, pg_temp rows 1 as $$
declare
  v_redefined text[] := array(select n from unnest(meta.touched_code()) as n where meta.is_redefined(n));
begin
  return query
  select u.task_code, u.name, u.error from meta.etl_task_code as u
  where u.error is not null or u.name = any (v_redefined);
end $$;
