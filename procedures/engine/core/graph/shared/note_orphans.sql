-- A task no longer fills a table that it shared with others, p_heirs, and nothing tells its rows from theirs. So they
-- are rebuilt, and the table is emptied for that, unless some of its rows could not be computed again at once.
create or replace function meta.note_orphans(p_table_name text, p_heirs text[])
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  if not (
    select bool_and(kind = 'transform' and enabled) and count(distinct pipeline) = 1
    from meta.etl_task_config where task_code = any (p_heirs))
  then
    return;
  end if;
  with marked as (
    insert into meta.etl_mark (task_code, site_id, is_rebuild)
    select task_code, site_id, true from meta.etl_task_config join meta.etl_site using (pipeline)
    where task_code = any (p_heirs)
    returning site_id
  )
  insert into meta.etl_orphans select distinct p_table_name, site_id from marked on conflict do nothing;
end $$;
