-- All the code that a task uses, without its comments.
create or replace function meta.code_text(p_task_code text)
returns text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return (
    select regexp_replace(string_agg(definition, ';'), '--[^\n]*', '', 'g')
    from meta.etl_task_code, meta.definitions_of(name) where task_code = p_task_code);
end $$;
