-- Citus tells of an outer join that may lose values only in a debug message, which SQL cannot catch. Strata's program
-- listens for it. So a user's procedure that may read distributed tables is not run by a client that has not asked to.
create or replace function meta.check_joins_are_heard(p_task meta.etl_task_config)
returns void language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_is_stratas boolean := meta.is_plain_mapping(p_task)
    or exists (
      select from meta.etl_routine
      where meta.name_of(routine) = p_task.procedure and source not like '%/' and hot_fix is null);
begin
  if v_is_stratas or p_task.procedure is null or current_setting('client_min_messages') like 'debug%' then
    return;
  end if;
  if exists (select from meta.etl_pipeline where name = p_task.pipeline and is_distributed)
    or meta.reads_other_shards(p_task.task_code, p_task.pipeline)
  then
    raise exception 'the task % cannot be run here, where nothing would notice a join that Citus gets wrong',
      p_task.task_code
      using errcode = 'feature_not_supported', hint = 'Use etl.enqueue, strata run or strata test.';
  end if;
end $$;
