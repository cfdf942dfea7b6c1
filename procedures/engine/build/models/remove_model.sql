-- One try at etl.drop_model.
create or replace function meta.remove_model(p_table_name text)
returns void language plpgsql set search_path = pg_catalog, pg_temp set client_min_messages = warning as $$
declare
  v_model meta.etl_model := meta.model(p_table_name);
  v_readers text;
begin
  perform meta.lock_graph();
  select string_agg(distinct coalesce(m.table_name, d.task_code), ', ') into v_readers
  from meta.etl_dependency as d
  join meta.etl_task_config as t using (task_code)
  left join meta.etl_model as m using (task_code)
  where d.table_name = v_model.table_name
    and (v_model.table_name = any (t.depends_on)
      or m.task_code is null and d.source = d.table_name and not meta.is_deploying());
  if v_readers is not null then
    raise exception 'the model % is read by %: drop or change those first', v_model.table_name, v_readers
      using errcode = 'dependent_objects_still_exist';
  end if;

  perform meta.lock_model(v_model.table_name);
  perform meta.lock_model_table(v_model.table_oid) where to_regclass(v_model.table_name) = v_model.table_oid;

  delete from meta.etl_model where table_name = v_model.table_name;
  perform etl.drop_task(v_model.task_code);
  delete from meta.etl_routine where routine = v_model.procedure || '(bigint,text[])';
  delete from meta.etl_mark where task_code = v_model.task_code;
  delete from meta.etl_lineage where task_code = v_model.task_code;
  execute format('drop procedure if exists %s(bigint, text[])', v_model.procedure);
  perform meta.forget_watch(table_name) from meta.etl_watch where table_name = v_model.table_name;
  if to_regclass(v_model.table_name) = v_model.table_oid then
    execute format('drop table %s', v_model.table_name);
  end if;

  perform meta.link_model_watches();
  perform meta.settle_model_watches() where not meta.is_deploying();
end $$;
