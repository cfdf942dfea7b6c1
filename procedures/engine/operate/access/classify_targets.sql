-- For a task that is about to be dropped while nobody has been let in, and so nothing is classified: notes what its
-- tables' rows call for. meta.classify_tables then keeps that for the first reader.
create or replace function meta.classify_targets(p_task_code text)
returns void language plpgsql set search_path = pg_catalog, pg_temp set jit = off as $$
declare
  v_filled regclass[] := array(
    select meta.find_table(table_name) from meta.written_tables
    where case when task_code = p_task_code then meta.has_own_rows(meta.find_table(table_name)) end);
begin
  if v_filled = '{}' or meta.has_readers() then
    return;
  end if;
  perform meta.find_revealing('{}');
  delete from meta.etl_classified where table_oid = any (v_filled);
  insert into meta.etl_classified select * from meta.classes_now() where table_oid = any (v_filled);
end $$;
