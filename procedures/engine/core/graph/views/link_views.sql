-- Notes the views that each task reads through, and makes it stale if one has changed. A deploy restates what its own
-- views change, from the date that it was given.
create or replace function meta.link_views()
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  perform etl.mark_stale(task_code) from (
    select distinct task_code from meta.etl_task_view
    where error is not null or stamp is distinct from meta.view_stamp(view_name)
      and not (meta.is_deploying() and view_name in (select routine from meta.etl_routine))) as changed;

  delete from meta.etl_task_view;
  insert into meta.etl_task_view (task_code, view_name, stamp)
  select distinct t.task_code, v::text, meta.view_stamp(v::text)
  from meta.transforms as t, unnest(t.depends_on) as name, meta.views_under(meta.qualified(name)) as v
  where (select meta.holds_data(relnamespace) from pg_class where oid = v);
end $$;
