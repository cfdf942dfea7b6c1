-- Readies an empty copy for its first piece. The cursor is set before any row is read, so that whatever changes while
-- the pieces are copied is read again.
create or replace function meta.begin_first_copy(p_copy meta.etl_copy)
returns meta.etl_copy language plpgsql as $$
declare
  v_lacks_key text := meta.lacks_key_sql(p_copy);
begin
  perform meta.check_foreign_types(p_copy), meta.follow_columns(p_copy);
  delete from meta.etl_reject where task_code = p_copy.task_code;
  -- A row without a key lies in no piece. Staging it sets it aside.
  if v_lacks_key is not null then
    perform meta.stage_rows(p_copy, v_lacks_key), meta.drop_staged_rows();
  end if;

  p_copy.filled_to := null;
  p_copy.filled_count := 0;
  p_copy.read_at := clock_timestamp();
  p_copy.compared_at := p_copy.read_at;
  p_copy.updated_to := meta.latest_update(p_copy, p_copy.source::regclass);
  return p_copy;
end $$;
