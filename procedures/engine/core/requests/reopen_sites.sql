-- A run may make a model stale at another site, with which its request is through already. When the last site ends,
-- the request takes those up again. It goes only by marks that its own runs made, so it comes to an end.
create or replace function meta.reopen_sites(p_request_id bigint)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  if not exists (select from meta.etl_model)
    or exists (select from meta.etl_request_site where request_id = p_request_id)
    or exists (select from meta.etl_run where request_id = p_request_id and is_problem)
  then
    return;
  end if;

  insert into meta.etl_request_site (request_id, pipeline, site_id, span, waiting)
  select q.request_id, q.pipeline, m.site_id, '(,)', array_agg(distinct later.task_code)
  from meta.etl_request as q
  join meta.transforms as t on t.task_code = any (q.tasks) and t.enabled
  join meta.etl_mark as m on m.task_code = t.task_code and m.due_at <= now()
  join meta.etl_site as s on s.pipeline = q.pipeline and s.site_id = m.site_id
  join meta.etl_dependency as d on d.task_code = m.task_code and d.source = m.source
  join meta.tasks_from(array[t.task_code]) as later on later.task_code = any (q.tasks)
  where q.request_id = p_request_id and q.outcome is null and q.site_id is null and exists (
    select from meta.etl_run as r
    where r.request_id = q.request_id and r.task_code = d.producer and r.site_id <> m.site_id
      and m.marked_at between r.started_at and r.finished_at)
  group by q.request_id, q.pipeline, m.site_id;
  if found then
    perform meta.plan_soon(p_request_id);
  end if;
end $$;
