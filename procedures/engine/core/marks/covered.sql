create or replace function etl.covered(task_code text, site_id bigint default 0)
returns tstzmultirange language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return coalesce((select c.covered from meta.etl_cursor as c
    where c.task_code = covered.task_code and c.site_id = covered.site_id), '{}');
end $$;
comment on function etl.covered is 'All the time that a task has fetched or computed for a site.';
