-- Drops the indexes that Strata made for a model and that it no longer needs.
create or replace function meta.drop_model_indexes(p_model meta.etl_model)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_index regclass;
begin
  for v_index in
    select c.oid from pg_index as i join pg_class as c on c.oid = i.indexrelid
    where i.indrelid = p_model.table_oid and c.relname ~ '^strata_(unique_key|slices)_'
      and c.relname not in (select name from meta.model_indexes(p_model))
  loop
    perform meta.lock_model_table(p_model.table_oid);
    execute format('drop index %s', v_index);
  end loop;
end $$;
