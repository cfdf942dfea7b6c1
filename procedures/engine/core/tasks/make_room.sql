-- Readies the schema for a model, a copy or a history, and returns a code for its task that no other has.
create or replace function meta.make_room(p_table_name text, p_kind text)
returns text language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_parts text[] := parse_ident(p_table_name);
  v_code text := upper(regexp_replace(array_to_string(v_parts, '_') collate "C", '[^A-Za-z0-9]', '_', 'g'));
begin
  perform meta.check_may_create(p_table_name);
  if to_regnamespace(quote_ident(v_parts[1])) is null then
    execute format('create schema %I', v_parts[1]);
  elsif not meta.holds_data(quote_ident(v_parts[1])::regnamespace) then
    raise exception 'the schema % is not for %: choose one of your own', v_parts[1],
      regexp_replace(p_kind, 'y$', 'ie') || 's'
      using errcode = 'invalid_name';
  end if;

  if v_code !~ '^[A-Z]' or exists (select from meta.etl_task_config where task_code = v_code) then
    return upper(concat_ws('_', p_kind, v_code, left(meta.checksum(p_table_name), 6)) collate "C");
  end if;
  return v_code;
end $$;
