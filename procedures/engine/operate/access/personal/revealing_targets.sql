-- The tables into which a task's procedure, or a routine that it calls, may copy a personal column under another name.
create or replace function meta.revealing_targets()
returns setof text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return query
  with recursive personal as materialized (
    select relation, relation::text as table_name, column_name from meta.personal_columns
  ), input as materialized (
    select m.table_name as target, p.relation, p.column_name
    from meta.made_from as m join personal as p on p.table_name = m.source and m.source <> m.table_name
  ), exposure as materialized (
    select distinct t.procedure, i.target, (select relname from pg_class where oid = i.relation), i.column_name,
      (i.target, i.column_name) in (select table_name, column_name from personal) as is_kept
    from input as i
    join meta.written_tables as w on w.table_name = i.target
    join meta.etl_task_config as t using (task_code)
    where t.procedure is not null and t.task_code not in (select task_code from meta.etl_model)
      and (select relkind from pg_class where oid = meta.find_table(i.target)) in ('r', 'p')
  ), routine as materialized (
    select oid, lower(proname) as name from pg_proc
    where oid >= 16384 and pronamespace in (select oid from pg_namespace where meta.holds_data(oid))
  ), reached (procedure, routine) as (
    select procedure, p.oid
    from exposure
    cross join parse_ident(procedure) as name
    join pg_proc as p on p.proname = name[2] and p.pronamespace = to_regnamespace(quote_ident(name[1]))
    union
    -- A call is taken to mean every routine of that name, in whichever schema.
    select procedure, callee.oid
    from reached
    cross join regexp_matches(meta.function_code(reached.routine), '(\w+)\s*\(', 'g') as call
    join routine as callee on callee.name = call[1]
  ), code as materialized (
    select procedure, meta.function_code(routine) as code from reached
  )
  select distinct target from exposure join code using (procedure)
  where meta.code_reveals(code, relname, column_name, is_kept);
end $$;
