-- Puts a model's columns in its query's order. PostgreSQL can only add at the end, so those from the first that is out
-- of place are made anew, with their values, indexes, constraints, comments and grants. If a view or the like depends
-- on one of them, the order stays as it is.
create or replace function meta.order_columns(p_table regclass, p_columns meta.model_column[])
returns void language plpgsql set search_path = pg_catalog, pg_temp set client_min_messages = warning as $$
declare
  v_old meta.model_column[] := meta.query_columns(p_table);
  v_first integer := (
    select min(n) from generate_subscripts(p_columns, 1) as n where v_old[n].name <> p_columns[n].name);
  v_before text[];
  v_statement text;
  v_copies text[];
begin
  if v_first is null then
    return;
  end if;
  v_before := meta.table_extras(p_table);

  for n in v_first .. cardinality(p_columns) loop
    execute format('alter table %s rename %I to "strata old %s"', p_table, p_columns[n].name, n);
    execute format('alter table %s add %s', p_table, meta.column_definition(p_columns[n]));
    v_copies := v_copies || format('alter %I type %s %s using "strata old %s"',
      p_columns[n].name, p_columns[n].type, 'collate ' || p_columns[n].collation_name, n);
  end loop;
  -- Unlike an update, this fires no trigger and leaves no dead rows.
  execute format('alter table %s %s', p_table, array_to_string(v_copies, ', '));
  for n in v_first .. cardinality(p_columns) loop
    execute format('alter table %s drop "strata old %s"', p_table, n);
  end loop;

  for v_statement in select unnest(v_before) except select unnest(meta.table_extras(p_table)) loop
    execute v_statement;
  end loop;
exception when dependent_objects_still_exist then
  null;
end $$;
