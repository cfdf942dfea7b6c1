-- How often this connection has scanned each table that a task's code names and does not declare; NULL if there is no
-- such table. Only a difference has a meaning.
create or replace function meta.undeclared_scans(p_task_code text)
returns jsonb language plpgsql set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan -- Planning takes longer than running.
as $$
declare
  v_tables text[] := array(
    select distinct table_name
    from meta.etl_task_code join meta.etl_code as c using (name), unnest(c.tables) as table_name
    where task_code = p_task_code
    except
    select table_name from meta.etl_lineage where task_code = p_task_code and state <> 'past');
begin
  return (
    select jsonb_object_agg(table_name, (
      select sum(pg_stat_get_xact_numscans(part) + (
        select coalesce(sum(pg_stat_get_xact_numscans(indexrelid)), 0) from pg_index where indrelid = part))
      from (select table_oid::oid union all select inhrelid from pg_inherits where inhparent = table_oid) as p (part)))
    from unnest(v_tables) as table_name, meta.find_table(table_name) as table_oid
    where meta.is_undeclared(p_task_code, table_name)
      and (select meta.holds_data(relnamespace) or starts_with(relname, 'cfg_') from pg_class where oid = table_oid));
end $$;
