create or replace function etl.register_copy(
  source text, target text, key text[], updated_column text default null, pipeline text default null,
  overlap interval default '1 hour', time_column text default null, piece_rows integer default 1000000,
  layer text default null, description text default null)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_copy meta.etl_copy;
begin
  if overlap is null or overlap < interval '0' then
    raise exception 'the overlap of the copy % must be 0 or more', target using errcode = 'invalid_parameter_value';
  elsif piece_rows is null or piece_rows < 1 then
    raise exception 'piece_rows of the copy % must be 1 or more', target using errcode = 'invalid_parameter_value';
  end if;

  v_copy.kind := 'copy';
  v_copy.table_name := meta.model_name(target, 'copy');
  v_copy.source := source;
  v_copy.key_columns := key;
  v_copy.updated_column := updated_column;
  v_copy.overlap := overlap;
  v_copy.piece_rows := piece_rows;
  perform meta.declare_copy(v_copy, pipeline, description, time_column, p_layer => coalesce(layer,
    (select l.layer from meta.layers as l where l.layer = upper((parse_ident(v_copy.table_name))[1])), 'STG'));
end $$;
comment on function etl.register_copy is
  'Keeps a table equal to a foreign table, or to any other table or view. Strata creates it, and with an '
  'updated_column reads only what changed.';
