-- For a run in a caller's transaction, whose locks may be anyone's: takes it to have read those restricted or personal
-- tables that are locked and that its code can reach. That passes their restrictions on, and makes no dependency.
create or replace function meta.note_restricted_reads(p_run meta.etl_run)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_procedure text := (meta.task(p_run.task_code)).procedure;
  v_locked regclass[];
begin
  v_locked := array(
    select k.table_oid from meta.etl_classified as k
    where (k.restrictions <> '{}' or k.hidden_columns <> '{}' or k.free_form_columns <> '{}')
      and k.table_oid in (
        select meta.shown_as(relation) from pg_lock_status() where pid = pg_backend_pid() and mode = 'AccessShareLock')
      and k.table_name not in (
        select table_name from meta.etl_lineage where task_code = p_run.task_code and access = 'read'
        union all select table_name from meta.etl_dependency where task_code = p_run.task_code));
  if v_locked = '{}' or p_run.task_code in (select task_code from meta.etl_model) then
    return;
  end if;

  insert into meta.etl_lineage (task_code, table_name, access, run_id, state)
  select distinct p_run.task_code, source::text, 'read', p_run.run_id, 'past'
  from parse_ident(v_procedure) as name
  join pg_proc as p on p.proname = name[2] and p.pronamespace = to_regnamespace(quote_ident(name[1]))
  cross join lateral (
    select meta.relations_reached('pg_proc', p.oid)
    union
    select unnest(v_locked) where meta.function_code(p.oid) ~ '\mexecute\M') as reached (source)
  where source = any (v_locked);
  if found then
    perform etl.apply_rights();
  end if;
end $$;
