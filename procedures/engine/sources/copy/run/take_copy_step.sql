-- Does what a copy needs next: a piece of its first copy, a comparison with all of the source, or a look at what has
-- changed. Returns the copy as it then stands.
create or replace function meta.take_copy_step(p_copy meta.etl_copy, p_request meta.etl_request)
returns meta.etl_copy language plpgsql as $$
declare
  v_has_new_columns boolean := exists (select from meta.unfit_columns(p_copy.source::regclass, p_copy.table_oid))
    or p_copy.lost_columns && meta.column_names(p_copy.source::regclass);
  v_is_told boolean := p_request.processing_mode = 'full_window' or meta.is_verifying(p_request.processing_mode)
    or etl.param('run.force_full_update')::boolean
    or exists (select from meta.etl_edit where task_code = p_copy.task_code);
begin
  if meta.is_empty(p_copy.table_oid) then
    return meta.copy_piece(meta.begin_first_copy(p_copy));
  elsif v_has_new_columns then
    return meta.compare_copy(p_copy);
  elsif p_copy.filled_to is not null then
    return meta.copy_piece(p_copy);
  elsif v_is_told or p_copy.updated_column is null or p_copy.compared_at is null
    -- With a full day, a daily schedule would miss every other comparison by a moment.
    or p_copy.compared_at < now() - interval '23 hours'
  then
    return meta.compare_copy(p_copy);
  end if;
  return meta.copy_changes(p_copy);
end $$;
