-- Whether a request is told to recompute what is not stale.
create or replace function meta.is_forced(p_tasks text[], p_mode text, p_params jsonb)
returns boolean language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return p_mode = 'full_window' or meta.only_checks(p_tasks)
    or coalesce((p_params ->> 'run.force_full_update')::boolean, false);
end $$;
