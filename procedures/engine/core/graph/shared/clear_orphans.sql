-- The first rebuild after meta.note_orphans empties the table at its site, and has the table's other tasks rebuilt
-- after it. Its request takes them up again, so that no reader runs in between.
create or replace function meta.clear_orphans(p_run meta.etl_run, p_task meta.etl_task_config)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_table text;
  v_others text[] := '{}';
begin
  for v_table in
    delete from meta.etl_orphans
    where site_id = p_run.site_id and table_name in (select to_regclass(unnest(p_task.targets))::text)
    returning table_name
  loop
    perform meta.empty_table(v_table::regclass, p_task.pipeline, p_run.site_id);
    v_others := v_others || (select array_remove(producers, p_task.task_code) from meta.etl_table
      where table_name = v_table);
  end loop;
  if v_others = '{}' then
    return;
  end if;

  insert into meta.etl_mark (task_code, site_id, is_rebuild) select unnest(v_others), p_run.site_id, true;
  perform meta.lock_site(p_task.pipeline, p_run.site_id);
  perform meta.take_up_again(p_run.request_id, p_run.site_id, v_others);
end $$;
