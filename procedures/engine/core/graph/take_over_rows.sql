-- Has tasks redo what dropped ones left in their targets, as when a task is renamed: the changes that were waiting
-- for the old task, such as a day that lost all its rows, would otherwise be lost.
create or replace function meta.take_over_rows(p_tasks text[])
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  if not exists (select from meta.etl_left_rows) then
    return;
  end if;
  with heir as (
    select g.task_code, g.pipeline, g.table_oid::text as table_name, w.cut_by
    from meta.task_targets as g join meta.etl_task_windows as w using (task_code)
    where g.task_code = any (p_tasks)
  ), taken as (
    delete from meta.etl_left_rows where table_name in (select table_name from heir) returning *
  )
  insert into meta.etl_mark (task_code, site_id, span, is_rebuild)
  select distinct h.task_code, l.site_id, l.span, l.cut_by is null or meta.moves_rows(l.cut_by, h.cut_by)
  from taken as l
  join heir as h using (table_name)
  join meta.etl_site as s on s.pipeline = h.pipeline and s.site_id = l.site_id
  where h.task_code not in (select task_code from meta.etl_model);
end $$;
