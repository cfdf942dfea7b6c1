-- Brings meta.etl_dependency in line with some tasks' declarations and undeclared reads. One that gains a dependency,
-- or another reach for one, becomes stale wherever that has data.
create or replace function meta.link_dependencies(p_tasks text[])
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_declared meta.declared_dependencies[] := array(
    select d from meta.declared_dependencies as d where task_code = any (p_tasks));
  v_before meta.etl_dependency[] := array(select d from meta.etl_dependency as d where task_code = any (p_tasks));
  v_wanted meta.etl_dependency[];
begin
  perform meta.refuse_dependency(task_code, name, table_name) from unnest(v_declared) where source is null;

  -- A task that is named by itself has that reach, and not the one of a group that it is in.
  v_wanted := array(
    select distinct row(task_code, source, reach_days, reach_function, table_name, producer, false)::meta.etl_dependency
    from (select *, bool_and(is_group) over (partition by task_code, source) as is_only_in_groups
      from unnest(v_declared)) as d
    where not is_group or is_only_in_groups);

  delete from meta.etl_dependency as d
  where task_code = any (p_tasks) and d::text not in (select unnest(v_wanted)::text);
  insert into meta.etl_dependency select * from unnest(v_wanted) except select * from unnest(v_before);
  perform meta.link_other_producers(p_tasks);
  perform meta.link_found_reads(p_tasks, v_before);

  -- No run is under way during a deploy.
  perform pg_advisory_xact_lock(meta.readers_key(source))
  from (
    select distinct source from meta.etl_dependency
    where task_code = any (p_tasks) and source = producer and not meta.is_deploying()
      and (task_code, source) not in (select task_code, source from unnest(v_before))
    order by source) as gains_a_reader;
  perform meta.mark_all_data(r, meta.site(s.pipeline, s.site_id))
  from meta.readers as r
  join meta.etl_site as s using (pipeline)
  where r.task_code = any (p_tasks)
    -- Without a reach function, a change bears on the same days as with etl.same_keys.
    and (r.task_code, r.source, r.reach_days, coalesce(r.reach_function, 'etl.same_keys')) not in (
      select task_code, source, reach_days, coalesce(reach_function, 'etl.same_keys') from unnest(v_before));
  perform meta.report_needed_failures();
end $$;
