-- Forgets what the runs of some tasks have read and written, since their code has changed, and notes that their
-- windows were computed otherwise.
create or replace function meta.forget_old_code(p_tasks text[], p_is_all_redone boolean)
returns void language sql set search_path = pg_catalog, pg_temp as $$
  -- An undeclared read is followed until the new code has had its chance to show it on every window.
  update meta.etl_lineage set state = 'past'
  where task_code = any (p_tasks) and (p_is_all_redone or state not in ('followed', 'unfollowed'));
  -- Rows that the old code made from a restricted table may stay, so that read stays known.
  delete from meta.etl_lineage
  where task_code = any (p_tasks) and state = 'past'
    and (access = 'write' or table_name not in (select table_name from meta.restricted_tables()));
  select meta.link_dependencies(p_tasks)
  where exists (select from meta.etl_dependency where task_code = any (p_tasks) and is_found);
  select etl.trust_reach(task_code) from meta.etl_short_reach where task_code = any (p_tasks);
  select meta.keep_built(p_tasks);
$$;
