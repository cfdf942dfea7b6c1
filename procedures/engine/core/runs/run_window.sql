-- The time that a run computes.
create or replace function meta.run_window(p_run meta.etl_run)
returns tstzmultirange language sql immutable as $$
  select coalesce(p_run.rebuilds, tstzmultirange(p_run.span))
$$;
