-- The tables into which a task's own code may copy a withheld column under another name. A step in Go cannot be read,
-- so it counts as "execute" does. What the engine does for a task is judged elsewhere.
create or replace function meta.revealing_targets(p_withheld meta.withheld_columns[])
returns setof text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return query
  with input as materialized (
    select m.table_name, array_agg(distinct w.relation) as sources
    from meta.made_from as m join unnest(p_withheld) as w on w.relation::text = m.source and m.source <> m.table_name
    group by m.table_name
  ), exposure as materialized (
    select t.procedure, t.worker, c.oid::regclass as target, i.sources
    from input as i
    join meta.written_tables using (table_name)
    join meta.etl_task_config as t using (task_code)
    join pg_class as c on c.oid = meta.find_table(i.table_name) and c.relkind in ('r', 'p')
    where t.kind in ('transform', 'import') and i.table_name not in (select table_name from meta.declared_rights)
      and t.task_code not in (select task_code from meta.etl_model union all select task_code from meta.etl_mapping)
  )
  select distinct target::text from exposure
  where meta.code_reveals(
    case when worker <> 'sql' then 'execute' else meta.code_behind(array(
      select p.oid from parse_ident(procedure) as name
      join pg_proc as p on p.proname = name[2] and p.pronamespace = to_regnamespace(quote_ident(name[1]))
      union
      -- The functions of the target's defaults run for it too.
      select d.refobjid from pg_attrdef as e
      join pg_depend as d on d.classid = e.tableoid and d.objid = e.oid and d.refclassid = 'pg_proc'::regclass
      where e.adrelid = target)) end,
    sources || target, target, p_withheld);
end $$;
