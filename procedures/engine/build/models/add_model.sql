-- Makes room for a new model: its schema, and names for its task and procedure that nothing else has.
create or replace function meta.add_model(p_table_name text, p_pipeline text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_parts text[] := parse_ident(p_table_name);
  v_code text := meta.make_room(p_table_name, 'model');
  v_procedure text := 'refresh_' || v_parts[2];
begin
  if octet_length(v_procedure) > 63
    or exists (select from pg_proc where proname = v_procedure and pronamespace = quote_ident(v_parts[1])::regnamespace)
  then
    v_procedure := 'refresh_model_' || left(meta.checksum(p_table_name), 6);
  end if;
  insert into meta.etl_model (table_name, task_code, pipeline, procedure, query)
  values (p_table_name, v_code, p_pipeline, format('%I.%I', v_parts[1], v_procedure), '');
end $$;
