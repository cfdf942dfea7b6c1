-- Whether a line that an import has rejected has, as a word, the id of someone erased from the import's tables.
-- Nothing tells which word of a bad line is the id.
create or replace function meta.names_erased(p_task_code text, p_site_id bigint, p_value text, p_payload json)
returns boolean language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return exists (
    select from meta.etl_task_config as t
    join meta.etl_person_place as p on p.table_name = any (t.targets)
    cross join lateral (
      select p_value
      union select p_payload ->> p.id_field
      union select regexp_split_to_table(line #>> '{}', '[\s,;|"''\ufeff]+')
        from jsonb_path_query(p_payload::jsonb, 'strict $.** ? (@.type() == "string")') as line
    ) as w (word)
    where t.task_code = p_task_code and etl.is_erased(p.kind, w.word, p_site_id));
end $$;
