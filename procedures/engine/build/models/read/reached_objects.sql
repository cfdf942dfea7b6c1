-- All the relations and functions that a view reaches, and whether the way to each leads through a function.
create or replace function meta.reached_objects(p_view regclass)
returns table (class regclass, object oid, is_in_function boolean)
language sql stable set search_path = pg_catalog, pg_temp
set jit = off -- The estimates for a recursive query would have it compiled.
as $$
  with recursive reached (class, object, is_in_function) as (
    select class, object, false from meta.named_objects('pg_class', p_view)
    union
    select n.class, n.object, r.is_in_function or r.class = 'pg_proc'::regclass
    from reached as r, meta.named_objects(r.class, r.object) as n
  )
  table reached
$$;
