-- Whether all these tasks exist only to carry checks. Asking for nothing else means: look now, changed or not.
create or replace function meta.only_checks(p_tasks text[])
returns boolean language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return (
    select bool_and(procedure is not distinct from 'etl.no_transform')
    from meta.etl_task_config where task_code = any (p_tasks));
end $$;
