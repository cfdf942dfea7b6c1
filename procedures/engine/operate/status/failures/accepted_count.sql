-- How many of the records that a run has read were not set aside. NULL if it does not tell.
create or replace function meta.accepted_count(p_run meta.etl_run, p_task meta.etl_task_config)
returns bigint language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_entity text := (select entity from meta.etl_mapping where task_code = p_run.task_code);
  v_rejected bigint := coalesce(p_run.error_count, 0);
  v_read bigint := p_run.fetched_count;
begin
  -- A mapping's counts are of the rows that it changed, and not of the records that it read.
  if v_entity is not null and p_run.keys is not null then
    return (select count(distinct key) from unnest(p_run.keys) as key) - v_rejected;
  elsif v_entity is not null then
    execute format('select count(distinct record_key) from %s as o', meta.ods_history_sql(v_entity, '$1'))
    into v_read using p_run.site_id;
    return v_read - v_rejected;
  elsif p_task.kind = 'transform' and coalesce(v_read, 0) = 0 then
    return null;
  end if;
  return greatest(v_read - v_rejected, p_run.loaded_count + p_run.updated_count + p_run.skipped_count, 0);
end $$;
