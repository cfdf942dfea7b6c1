-- Each task's procedure and all the routines and views that it reaches, the engine's apart.
-- They are found by name in the source, since PostgreSQL records nothing of what a PL/pgSQL body calls.
create or replace function meta.task_routines()
returns table (task_code text, routine text, definition text) language sql stable set search_path = pg_catalog, pg_temp
set jit = off -- Its estimated cost grows with the catalog, and soon has it compiled.
as $$
  with recursive object (routine) as materialized (
    select p.oid::regprocedure::text from pg_proc as p
    where p.prokind in ('f', 'p') and p.oid >= 16384 -- those below are PostgreSQL's own
      and has_schema_privilege(p.pronamespace, 'usage')
      and not exists (select from pg_depend as d where d.classid = p.tableoid and d.objid = p.oid and d.deptype = 'e')
    union all
    select c.oid::regclass::text from pg_class as c
    where c.relkind = 'v' and c.oid >= 16384 and c.relpersistence <> 't'
      and has_schema_privilege(c.relnamespace, 'usage')
      and c.oid not in (select view_oid from meta.ods_storage)
  ), routine as materialized (
    select routine, lower(replace(split_part(routine, '(', 1), '"', '')) as name, meta.definition(routine) as definition
    from object where routine not in (select r.routine from meta.etl_routine as r where r.source = 'engine')
  ), mention as materialized (
    select distinct r.routine, word
    from routine as r
    cross join string_to_table(regexp_replace(lower(replace(r.definition, '"', '')), '[^\w.]+', ' ', 'g'), ' ') as word
  ), call (routine, callee) as materialized (
    select m.routine, r.routine from routine as r
    cross join lateral (values (r.name), (split_part(r.name, '.', 2))) as n (name)
    join mention as m on m.word = n.name
  ), reached (task_code, routine) as (
    select t.task_code, r.routine from meta.etl_task_config as t
    join routine as r on r.name = lower(replace(t.procedure, '"', ''))
    union
    select reached.task_code, call.callee from reached join call using (routine)
  )
  select reached.task_code, r.routine, r.definition from reached join routine as r using (routine)
$$;
