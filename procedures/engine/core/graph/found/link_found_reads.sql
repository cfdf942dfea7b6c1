-- Adds some tasks' followed reads to their declared dependencies, and refuses a cycle among those. p_before is their
-- dependencies as they were: a table that has left depends_on, though the code has not changed, is now read undeclared.
create or replace function meta.link_found_reads(p_tasks text[], p_before meta.etl_dependency[])
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  update meta.etl_lineage set state = 'found'
  where task_code = any (p_tasks) and state = 'seen' and access = 'read' and (task_code, table_name) in (
    select task_code, table_name from unnest(p_before)
    except
    select task_code, table_name from meta.etl_dependency where task_code = any (p_tasks));
  update meta.etl_lineage set state = 'seen'
  where task_code = any (p_tasks) and state in ('found', 'followed', 'unfollowed')
    and not meta.is_undeclared(task_code, table_name);

  begin
    insert into meta.etl_dependency (task_code, source, reach_days, table_name, producer, is_found)
    select task_code, source, 0, table_name, producer, true from meta.found_dependencies where task_code = any (p_tasks);
    perform meta.check_no_cycle(p_tasks);
  exception when invalid_object_definition then
    -- What is declared comes first. meta.review_reads takes the others up again, one by one.
    delete from meta.etl_dependency where is_found;
    update meta.etl_lineage set state = 'found' where state = 'followed';
    perform meta.check_no_cycle(p_tasks);
  end;

  if exists (select from unnest(p_before) where is_found) then
    -- So it does with one whose table is no longer filled or watched as it was.
    update meta.etl_lineage set state = 'found'
    where task_code = any (p_tasks) and state = 'followed'
      and (task_code, table_name) not in (select task_code, table_name from meta.etl_dependency where is_found);
    perform meta.forget_unneeded_watches();
  end if;
end $$;
