-- Checks the declarations and brings meta.etl_dependency in line with them.
create or replace function meta.link_tasks()
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_new meta.etl_dependency[];
begin
  perform meta.check_task(t) from meta.etl_task_config as t;
  perform meta.check_name('dependency of ' || d.task_code, d.written, array(
    select n.name from meta.task_names as n join meta.etl_task_config as t using (pipeline) where t.task_code = d.task_code
    union all
    select table_name from meta.etl_watch))
  from meta.declared_dependencies as d where d.source is null;

  delete from meta.etl_dependency
  where (task_code, source) not in (select task_code, source from meta.declared_dependencies);

  with linked as (
    insert into meta.etl_dependency as d
    select distinct on (task_code, source) task_code, source, reach_days, reach_function
    from meta.declared_dependencies order by task_code, source, is_exact desc
    on conflict (task_code, source) do update set reach_days = excluded.reach_days, reach_function = excluded.reach_function
    where d is distinct from excluded
    returning d
  )
  select array_agg(d) into v_new from linked;

  perform meta.check_no_cycle();
  perform etl.mark_stale(t.task_code) from meta.etl_task_config as t where t.grain <> 'source' and t.linked_as <> meta.shape_of(t);
  update meta.etl_task_config as t set linked_as = meta.shape_of(t) where t.linked_as is distinct from meta.shape_of(t);
  perform meta.mark_held(d, meta.site(s.pipeline, s.site_id))
  from unnest(v_new) as d
  join meta.etl_task_config as t using (task_code)
  join meta.etl_site as s using (pipeline);
end $$;
