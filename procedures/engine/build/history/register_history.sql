create or replace function etl.register_history(
  source text, target text, key text[], pipeline text default null,
  layer text default 'DIM', description text default null)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_copy meta.etl_copy;
begin
  v_copy.kind := 'history';
  v_copy.table_name := meta.model_name(target, 'history');
  v_copy.source := source;
  v_copy.key_columns := key;
  perform meta.declare_copy(v_copy, pipeline, description, p_time_column => null, p_layer => layer);
end $$;
comment on function etl.register_history is
  'Keeps every version (SCD2) that a run sees of the rows of a table or view that holds only the current state. '
  'Strata creates the table, and never rebuilds it.';
