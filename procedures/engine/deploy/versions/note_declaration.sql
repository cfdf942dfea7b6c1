-- Records that the procedure file which is running has declared something. Outside a deploy it does nothing.
-- The INFO message lets the client name that statement if the declaration is refused after all files have run.
create or replace function meta.note_declaration(p_kind text, p_name text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_file jsonb := nullif(current_setting('strata.file', true), '');
begin
  if v_file is not null then
    insert into meta.etl_declaration (kind, name, source, path)
    values (p_kind, p_name, v_file ->> 'source', v_file ->> 'path')
    on conflict do nothing;
    raise info using errcode = 'ST005', message = p_name;
  end if;
end $$;
