-- The next window reads these rows long before autovacuum has seen them. A table that doubled, or gained a site,
-- would be planned as if it were empty.
-- A small sample is enough for that, and amounts and ODS's contents, which are slow to sort, can wait.
create or replace function meta.refresh_statistics(p_run meta.etl_run, p_task meta.etl_task_config)
returns void language plpgsql set search_path = pg_catalog, pg_temp set default_statistics_target = 3 as $$
declare
  c_enough_rows constant integer := 500;
  v_table regclass;
begin
  if coalesce(p_run.loaded_count, 0) < c_enough_rows then
    return;
  end if;
  for v_table in
    select c.oid
    from unnest(p_task.targets) as name
    cross join meta.table_behind(to_regclass(name)) as t (oid)
    join pg_catalog.pg_class as c using (oid)
    where c.relkind = 'r' and pg_has_role(c.relowner, 'usage') and (
      p_run.loaded_count - p_run.deleted_count > c.reltuples
      or not exists (select from meta.etl_cursor where task_code = p_run.task_code and site_id = p_run.site_id))
  loop
    execute format('analyze (skip_locked) %s %s', v_table, (
      select '(' || string_agg(quote_ident(a.attname), ', ') || ')'
      from pg_attribute as a
      where a.attrelid = v_table and a.attnum > 0 and not a.attisdropped and (
        a.atttypid <> 'numeric'::regtype and v_table::text = any (p_task.targets)
        or exists (select from pg_index as i where i.indrelid = v_table and a.attnum = any (i.indkey)))));
  end loop;
end $$;
