-- What etl.register_copy and etl.register_history share: the table, its row in meta.etl_copy, and its task.
create or replace function meta.declare_copy(
  p_copy meta.etl_copy, p_pipeline text, p_description text, p_time_column text, p_layer text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_task_code text;
  v_pipeline text;
begin
  p_copy.source := coalesce(to_regclass(meta.qualified(p_copy.source))::text, p_copy.source);
  perform meta.check_copy_source(p_copy);
  perform meta.lock_graph();
  select task_code, pipeline into v_task_code, v_pipeline from etl.copies where table_name = p_copy.table_name;
  v_pipeline := coalesce(p_pipeline, v_pipeline, meta.default_pipeline());
  p_copy.task_code := coalesce(v_task_code, meta.make_room(p_copy.table_name, p_copy.kind));

  if to_regclass(p_copy.table_name) is null then
    perform meta.create_copy_table(p_copy);
  else
    perform meta.check_copy_table(p_copy);
  end if;
  p_copy.table_oid := p_copy.table_name::regclass;
  perform meta.add_copy_keys(p_copy);
  perform meta.store_copy(p_copy);
  if p_description is not null then
    execute format('comment on table %s is %L', p_copy.table_oid, p_description);
  end if;

  -- Naming the source has the tasks that fill it, if there are any, run first.
  perform etl.register_task(
    code => p_copy.task_code, pipeline => v_pipeline, layer => p_layer, kind => p_copy.kind,
    procedure => 'meta.run_copy', target => p_copy.table_name, depends_on => array[p_copy.source],
    aliases => array[upper(p_copy.table_name)], description => p_description, time_column => p_time_column);
end $$;
