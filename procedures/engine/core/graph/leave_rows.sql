-- Notes what a task that is being dropped has built, for meta.take_over_rows.
create or replace function meta.leave_rows(p_task_code text)
returns void language sql set search_path = pg_catalog, pg_temp as $$
  insert into meta.etl_left_rows (table_name, site_id, span, cut_by)
  select g.table_oid::text, c.site_id, c.covered,
    case when not exists (
      select from meta.etl_mark as m where m.task_code = c.task_code and m.site_id = c.site_id and m.is_rebuild)
      and not exists (select from meta.etl_edit as e where e.task_code = c.task_code and e.site_id = c.site_id)
    then w.cut_by end
  from meta.etl_cursor as c
  join meta.task_targets as g using (task_code)
  join meta.etl_task_windows as w using (task_code)
  where task_code = p_task_code and g.table_oid is not null and task_code not in (select task_code from meta.etl_model);

  -- A target that is gone may have been renamed along with its task. Any task that is new in this deploy may have it.
  insert into meta.etl_mark (task_code, site_id, span)
  select distinct heir.task_code, c.site_id, c.covered
  from meta.etl_cursor as c
  join meta.task_targets as g using (task_code)
  join meta.transforms as heir on heir.pipeline = g.pipeline and heir.linked_as is null and heir.is_windowed
  where c.task_code = p_task_code and g.table_oid is null
$$;
