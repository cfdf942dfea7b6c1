-- Gives a model's table the indexes that it lacks.
create or replace function meta.add_model_indexes(p_model meta.etl_model)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_statement text;
begin
  for v_statement in
    select statement from meta.model_indexes(p_model) as wanted
    where not exists (
      select from pg_index as i join pg_class as c on c.oid = i.indexrelid
      where i.indrelid = p_model.table_oid and c.relname = wanted.name)
  loop
    execute v_statement;
  end loop;
end $$;
