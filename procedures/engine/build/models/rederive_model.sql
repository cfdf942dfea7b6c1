-- Derives a model again that is declared already, and makes it stale if that changes it. The caller links the graph.
create or replace function meta.rederive_model(p_table_name text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_task_code text := (meta.model(p_table_name)).task_code;
  v_message text;
  v_state text;
begin
  if meta.derive_model(p_table_name, (select time_column from meta.etl_table where table_name = p_table_name)) then
    perform etl.mark_stale(v_task_code);
  end if;
  update meta.etl_task_config set depends_on = meta.model_dependencies(p_table_name)
  where task_code = v_task_code and depends_on <> meta.model_dependencies(p_table_name);
exception when syntax_error_or_access_rule_violation or data_exception or invalid_schema_name then
  get stacked diagnostics v_message = message_text, v_state = returned_sqlstate;
  raise exception 'the model % (%): %', p_table_name, v_task_code, v_message using errcode = v_state;
end $$;
