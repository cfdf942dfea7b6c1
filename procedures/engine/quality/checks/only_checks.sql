-- Whether all these tasks exist only to carry checks. Asking for nothing else means: look now, changed or not.
create or replace function meta.only_checks(p_tasks text[])
returns boolean language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  -- The limit ends the search at the first other task.
  return not exists (
    select from unnest(p_tasks) as code
    cross join lateral (select procedure from meta.etl_task_config where task_code = code limit 1) as t
    where t.procedure is distinct from 'etl.no_transform');
end $$;
