-- Compares a history's current versions with its source. A changed or deleted row ends its version, and a changed or
-- new one begins another. Returns the history as it then stands.
create or replace function meta.record_versions(p_history meta.etl_copy)
returns meta.etl_copy language plpgsql
set timezone = 'UTC' -- The body changes it. Naming it here restores the caller's on return.
as $$
declare
  v_unfinished text := (
    select min(c.table_name) from meta.etl_dependency as d join etl.copies as c on c.task_code = d.producer
    where d.task_code = p_history.task_code and c.first_copy_rows is not null);
begin
  if v_unfinished is not null then
    raise exception 'the first copy of % is unfinished, so its history has to wait', v_unfinished
      using errcode = 'object_not_in_prerequisite_state';
  end if;
  -- A view is read in the pipeline's zone, as a model is. meta.run_copy says why a foreign table is not.
  perform set_config('timezone', (meta.site((meta.task(p_history.task_code)).pipeline, null)).time_zone, true)
  from pg_class where oid = p_history.source::regclass and relkind <> 'f';

  perform meta.stage_rows(p_history, 'true');
  p_history.read_at := clock_timestamp();
  perform meta.check_foreign_types(p_history), meta.follow_columns(p_history);
  perform meta.stage_changed_keys(p_history, p_with_missing => meta.judge_missing_rows(p_history));
  perform meta.write_copy(p_history,
    meta.next_versions_sql(p_history), meta.rows_by_key_sql(p_history, 'strata_changed'));
  perform meta.drop_staged_rows();

  p_history.compared_at := case when not (meta.current_run()).is_problem then p_history.read_at end;
  return p_history;
end $$;
