-- Creates a model's table, or alters it to have exactly a query's columns. The table itself stays, and with it its
-- rows, grants and indexes. Returns it.
create or replace function meta.fit_model_table(p_model meta.etl_model, p_columns meta.model_column[])
returns regclass language plpgsql set search_path = pg_catalog, pg_temp set client_min_messages = warning as $$
declare
  v_table regclass := to_regclass(p_model.table_name);
  v_old meta.model_column[] := meta.query_columns(v_table);
  v_name text;
  v_column meta.model_column;
begin
  if v_table is null then
    execute format('create table %s (%s)', p_model.table_name,
      (select string_agg(meta.column_definition(c), ', ') from unnest(p_columns) as c));
    perform meta.give_replica_identity(to_regclass(p_model.table_name));
    return to_regclass(p_model.table_name);
  elsif v_table is distinct from p_model.table_oid then
    raise exception '% exists, and is not a model''s table: choose another name, or drop it first', p_model.table_name
      using errcode = 'duplicate_table';
  elsif v_old = p_columns then
    return v_table;
  end if;

  perform meta.lock_model_table(v_table);
  perform meta.make_way_for_columns(v_table);
  for v_name in select name from unnest(v_old) except select name from unnest(p_columns) loop
    execute format('alter table %s drop %I', v_table, v_name);
  end loop;
  for v_column in select * from unnest(p_columns) as c where array_position(v_old, c) is null loop
    if v_column.name in (select name from unnest(v_old)) then
      perform meta.retype_column(v_table, v_column);
    else
      execute format('alter table %s add %s', v_table, meta.column_definition(v_column));
    end if;
  end loop;
  perform meta.order_columns(v_table, p_columns);
  return v_table;
end $$;
