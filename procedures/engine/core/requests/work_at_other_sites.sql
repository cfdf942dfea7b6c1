-- A run may make a model stale at another site, with which its request is through already. When the last site ends,
-- the request takes those up again. It goes only by marks that its own runs made, so it comes to an end.
create or replace function meta.work_at_other_sites(p_request meta.etl_request)
returns table (site_ids bigint[], tasks text[]) language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  if p_request.site_id is not null then
    return;
  elsif not exists (select from meta.etl_model)
    or exists (select from meta.etl_run where request_id = p_request.request_id and is_problem)
  then
    return;
  end if;

  return query
  select array[m.site_id], array_agg(distinct later.task_code)
  from meta.transforms as t
  join meta.etl_mark as m on m.task_code = t.task_code and m.due_at <= now()
  join meta.etl_site as s on s.pipeline = p_request.pipeline and s.site_id = m.site_id
  join meta.etl_dependency as d on d.task_code = m.task_code and d.source = m.source
  join meta.tasks_from(array[t.task_code]) as later on later.task_code = any (p_request.tasks)
  where t.task_code = any (p_request.tasks) and t.enabled and exists (
    select from meta.etl_run as r
    where r.request_id = p_request.request_id and r.task_code = d.producer and r.site_id <> m.site_id
      and m.marked_at between r.started_at and r.finished_at)
  group by m.site_id;
end $$;
