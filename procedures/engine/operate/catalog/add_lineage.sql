-- Notes the tables that a run has read and written, from the locks that its transaction holds.
create or replace function meta.add_lineage(p_run meta.etl_run)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_new meta.etl_lineage[];
begin
  -- A run in a caller's transaction shares its locks with whatever else that did.
  if p_run.worker_id is null then
    perform meta.note_restricted_reads(p_run) where meta.has_readers();
    return;
  end if;

  with seen as (
    select meta.shown_as(l.relation)::text as table_name,
      case l.mode when 'AccessShareLock' then 'read' else 'write' end as access
    from pg_lock_status() as l
    where l.pid = pg_backend_pid() and l.mode in ('AccessShareLock', 'RowExclusiveLock', 'AccessExclusiveLock')
      and (select c.relkind in ('r', 'p', 'v', 'm', 'f') and c.relpersistence <> 't'
             and (meta.holds_data(c.relnamespace) or starts_with(c.relname, 'cfg_'))
           from pg_class as c where c.oid = l.relation)
    except
    select table_name, access from meta.etl_lineage where task_code = p_run.task_code and state <> 'past'
  ), added as (
    insert into meta.etl_lineage as l (task_code, table_name, access, run_id)
    select p_run.task_code, table_name, access, p_run.run_id from seen
    returning l
  )
  select array_agg(l) into v_new from added;
  if v_new is not null then
    update meta.etl_lineage set state = 'found'
    where task_code = p_run.task_code and run_id = p_run.run_id and access = 'read'
      and meta.is_undeclared(task_code, table_name);
  end if;

  -- The rows that a run made from a restricted table commit together with their own restriction.
  if v_new is not null then
    perform meta.pass_on_restrictions(p_run.task_code);
  end if;
end $$;
