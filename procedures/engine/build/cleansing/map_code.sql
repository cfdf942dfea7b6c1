create or replace function etl.map_code(code_set text, source_code text, if_unknown text default null)
returns text language plpgsql stable parallel safe set search_path = pg_catalog, pg_temp as $$
begin
  return coalesce(
    (select m.code from etl.cfg_code_map as m
     where m.code_set = map_code.code_set and m.source_code = etl.clean_text(map_code.source_code)),
    if_unknown);
end $$;
comment on function etl.map_code is
  'Translates a source system''s code by etl.cfg_code_map. A task that calls it names that table in depends_on.';
