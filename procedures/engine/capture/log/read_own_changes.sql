-- Marks the readers of the watched tables that a run has written, so that its own request redoes them, and returns
-- those tables.
--
-- It also logs any part that was attached to a table which the run reads since the last review. The run may have
-- read it, and if it is detached again before the next, no shape will have had it.
create or replace function meta.read_own_changes(p_run meta.etl_run)
returns text[] language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_watch meta.etl_watch;
  v_written text[] := '{}';
begin
  for v_watch in
    select w.* from meta.etl_dependency as d join meta.etl_watch as w on w.table_name = d.source
    where d.task_code = p_run.task_code
  loop
    continue when (select relhassubclass from pg_class where oid = (v_watch.shape ->> 'table')::oid) is not true;
    insert into meta.etl_change (table_name, part)
    select v_watch.table_name, part from meta.table_parts((v_watch.shape ->> 'table')::oid)
    where not (select v_watch.shape -> 'parts') ? part::oid::text; -- The subquery unpacks the shape only once.
  end loop;

  if meta.has_distributed() then
    perform meta.log_shard_run(p_run);
  end if;

  -- Most runs log nothing, and are spared a scan of the log.
  if pg_stat_get_xact_tuples_inserted('meta.etl_change'::regclass) > 0
    or not current_setting('track_counts')::boolean then
    v_written := meta.logged_tables(array(select table_name from meta.etl_watch), pg_current_xact_id());
    perform meta.read_log(name, 'own') from unnest(v_written) as name;
  end if;
  return v_written;
end $$;
