-- A run's locks show what a task reads, but not for which of its tables, and a view's definition does not show what its
-- functions read. The routines' text tells both.
create or replace function meta.named_tables()
returns table (task_code text, table_name text, named text)
language sql stable set search_path = pg_catalog, pg_temp rows 100
set work_mem = '1MB' -- Each recursion sets up a hash table as large as this allows.
set jit = off -- The estimates would have it compiled, which takes twenty times as long as running it.
as $$
  with recursive statements as materialized (
    select * from meta.routine_statements
  ), tasks as materialized (
    select m.task_code, array_agg(m.table_name) as tables
    from meta.written_tables as m group by m.task_code having count(*) > 1
  ), task_routines (task_code, routine) as (
    select t.task_code, to_regprocedure(meta.routine_of_task(t.task_code))::oid from tasks as t
    union
    select r.task_code, unnest(s.callees) from task_routines as r join statements as s using (routine)
  ), table_routines (task_code, table_name, others, routine) as (
    select r.task_code, w.name, array_remove(t.tables, w.name), routine
    from task_routines as r
    join tasks as t using (task_code)
    join statements as s using (routine)
    join unnest(s.written) as w (name) on w.name = any (t.tables)
    union
    select null, w.ev_class::regclass::text, '{}', d.refobjid
    from pg_rewrite as w
    join pg_depend as d on d.classid = 'pg_rewrite'::regclass and d.objid = w.oid and d.refclassid = 'pg_proc'::regclass
    union
    select r.task_code, r.table_name, r.others, unnest(s.callees)
    from table_routines as r join statements as s using (routine)
    where r.table_name = any (s.written) or not s.written && r.others
  )
  select r.task_code, r.table_name, unnest(s.tables)
  from table_routines as r join statements as s using (routine)
  where r.table_name = any (s.written) or not s.written && r.others
  union
  select r.task_code, null, unnest(s.tables) from task_routines as r join statements as s using (routine)
$$;
comment on function meta.named_tables is
  'The tables that are named by the code of each view, of each task with several tables (table_name is NULL), and of '
  'each such task for each of its tables.';
