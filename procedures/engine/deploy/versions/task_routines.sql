-- Each task's procedure and all the routines and views that it reaches now, the engine's apart.
create or replace function meta.task_routines()
returns table (task_code text, routine text, definition text) language sql stable set search_path = pg_catalog, pg_temp
set jit = off -- Its estimated cost would have it compiled.
as $$
  with recursive reached (task_code, name) as (
    select task_code, procedure from meta.etl_task_config where procedure is not null
    union
    select r.task_code, unnest(n.uses)
    from reached as r, meta.definitions_of(r.name) as d, meta.names_in(d.definition) as n
  )
  select r.task_code, d.routine, d.definition from reached as r, meta.definitions_of(r.name) as d
$$;
