-- Checks the declarations, builds the graph from them, and makes stale what a changed one computes.
create or replace function meta.link_tasks()
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  perform meta.lock_graph();
  perform meta.check_task(t) from meta.etl_task_config as t;
  perform meta.link_producers();
  perform meta.link_dependencies();
  perform meta.link_views();

  perform etl.mark_stale(t.task_code) from meta.etl_task_config as t
  where t.kind = 'transform' and t.linked_as <> meta.shape_of(t);
  update meta.etl_task_config as t set linked_as = meta.shape_of(t) where t.linked_as is distinct from meta.shape_of(t);
end $$;
