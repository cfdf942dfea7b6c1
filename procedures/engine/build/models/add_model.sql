-- Makes room for a new model: its schema, and names for its task and procedure that nothing else has.
create or replace function meta.add_model(p_table_name text, p_pipeline text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_parts text[] := parse_ident(p_table_name);
  v_suffix text := '_' || left(meta.checksum(p_table_name), 6);
  v_code text := upper(regexp_replace(array_to_string(v_parts, '_') collate "C", '[^A-Za-z0-9]', '_', 'g'));
  v_procedure text := 'refresh_' || v_parts[2];
begin
  if to_regnamespace(quote_ident(v_parts[1])) is null then
    execute format('create schema %I', v_parts[1]);
  elsif not meta.holds_data(quote_ident(v_parts[1])::regnamespace) then
    raise exception 'the schema % is not for models: choose one of your own', v_parts[1] using errcode = 'invalid_name';
  end if;

  if v_code !~ '^[A-Z]' or exists (select from meta.etl_task_config where task_code = v_code) then
    v_code := 'MODEL_' || v_code || upper(v_suffix);
  end if;
  if octet_length(v_procedure) > 63
    or exists (select from pg_proc where proname = v_procedure and pronamespace = quote_ident(v_parts[1])::regnamespace)
  then
    v_procedure := 'refresh_model' || v_suffix;
  end if;
  insert into meta.etl_model (table_name, task_code, pipeline, procedure, query)
  values (p_table_name, v_code, p_pipeline, format('%I.%I', v_parts[1], v_procedure), '');
end $$;
