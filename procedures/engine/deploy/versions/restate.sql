-- Makes the results of tasks whose code changed stale: from a date on, or "all", or "none".
create or replace function meta.restate(p_tasks text[], p_from text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  -- Rows that the old code made from a restricted table may stay, so that read stays known.
  delete from meta.etl_lineage
  where task_code = any (p_tasks) and (access = 'write' or meta.restrictions(to_regclass(table_name)) = '{}');
  if p_from <> 'none' then
    perform etl.mark_stale(c.task_code, c.site_id, nullif(p_from, 'all'))
    from (select task_code, site_id from meta.etl_cursor where task_code = any (p_tasks)) as c;
  end if;
end $$;
