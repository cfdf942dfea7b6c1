-- Has the tables that were emptied behind their tasks' backs filled again.
create or replace function meta.review_tables()
returns void language plpgsql set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan -- Every request calls it.
as $$
begin
  if not exists (select from meta.renewed_tables) then
    return;
  end if;
  perform etl.mark_stale(task_code) from meta.emptied_tables() group by task_code;
  -- A row that somebody else is changing is left for next time.
  update meta.etl_table as t set file_node = r.file_node
  from meta.renewed_tables as r
  where r.table_name = t.table_name and t.table_name in (select table_name from meta.etl_table for update skip locked);
end $$;
