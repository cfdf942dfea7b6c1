-- Whether the running text of a model's procedure, which has this checksum in it, has been replaced, as it may be while
-- meta.begin_model waits. If so, a call from now on gets the new text.
create or replace function meta.is_replaced(p_model meta.etl_model, p_checksum text)
returns boolean language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  -- PostgreSQL learns of changes to the catalog when it locks a table, but not after a wait for an advisory lock.
  execute format('lock table %s in access share mode', p_model.table_name);
  return exists (
    select from pg_proc
    where oid = to_regprocedure(p_model.procedure || '(bigint,text[])') and strpos(prosrc, p_checksum) = 0);
end $$;
