-- The body of a model's procedure. It names a checksum of the views and functions under the query, so that it has
-- a new version whenever it would give other rows.
create or replace function meta.procedure_body(
  p_model meta.etl_model, p_query meta.model_query, p_traces meta.model_trace[], p_chosen meta.model_trace[])
returns text language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_query text := meta.gathered_query(p_model, p_query);
  v_slices text := (
    select string_agg(meta.slice_step_sql(p_model, p_query, p_traces, p_chosen, name), e'\n')
    from unnest(p_model.slice_columns) as name);
  v_has_functions boolean := p_query.is_opaque or exists (select from unnest(p_query.objects) as o where o like '%)');
  v_checksum text := meta.checksum(
    concat(v_query, p_query.meaning, v_slices, v_has_functions, (meta.site(p_model.pipeline, null)).time_zone));
begin
  return concat('
-- Generated from the model''s query (', p_query.meaning, '). To change it, declare the model again.
-- p_keys are the changed rows of its sources. With NULL, it computes the whole.
declare
  c_query constant text := ', meta.dollar_quote(v_query, 'query'), ';
  v_model meta.etl_model := meta.begin_model(', quote_literal(p_model.table_name), ', p_site_id);',
    case when v_has_functions then '
  v_scan_counts text[] := meta.scan_counts();' end, '
begin
  if meta.is_replaced(v_model, ', quote_literal(v_checksum), ') then
    call ', p_model.procedure, '(p_site_id); -- The whole, since p_keys were meant for this text.
    return;
  end if;', '
  if meta.are_traced(v_model, p_keys) then
    begin' || v_slices || '
      return;
    exception when others then
      -- An expression may fail on a row that the query itself leaves out.
      perform meta.note_fallback(v_model, sqlstate, sqlerrm);
    end;
  end if;', '
  perform meta.write_whole(v_model, p_site_id, c_query);',
    case when v_has_functions then '
  perform meta.note_found_sources(v_model, v_scan_counts);' end, '
end ');
end $$;
