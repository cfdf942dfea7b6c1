-- Builds a task from the rows at hand, or from made-up ones, and tries changes on the first, a middle and the last day
-- of each table that it reads. It is tried only if those rows give it a result. It keeps nothing.
create function test.try_reach(p_task_code text, p_makes_rows boolean, out is_tried boolean, out fault text)
language plpgsql as $$
declare
  v_task meta.etl_task_config;
  v_site meta.etl_site;
  v_days tstzrange[];
  v_built tstzrange;
  v_middle timestamptz;
begin
  is_tried := false;
  v_task := meta.task(p_task_code);
  perform etl.add_site(1, v_task.pipeline) where not exists (select from etl.sites where pipeline = v_task.pipeline);
  v_site := meta.site(v_task.pipeline, (select min(site_id) from etl.sites where pipeline = v_task.pipeline));
  if p_makes_rows then
    perform test.make_up_rows(v_task, v_site);
  else
    perform test.run_dependencies(v_task);
  end if;

  v_days := array(
    select distinct day from test.dated_sources(p_task_code), test.days_with_rows(relation, time_column, v_site) as day
    order by 1);
  if cardinality(v_days) > 1 then
    v_built := range_merge(meta.widen(tstzmultirange(variadic v_days), v_task.grain, v_site));
    perform etl.run_task(p_task_code, v_site.site_id, lower(v_built), upper(v_built));
    is_tried := exists (select from meta.compared_tables(v_task) where not meta.lacks_site(target, v_site.site_id));
    v_middle := meta.window_edge(lower(v_days[cardinality(v_days) / 2 + 1]), v_task.grain, v_site, 0);
  end if;

  if not is_tried then
    null;
  elsif v_middle > lower(v_built) and meta.is_wrong(p_task_code, v_site.site_id, tstzrange(v_middle, upper(v_built))) then
    fault := 'a day''s rows depend on where its window begins. Have the procedure read the days before p_from that it '
      'needs, and declare those with a reach, or with sequential => true';
  else
    select found_fault into fault
    from test.dated_sources(p_task_code) as s,
      lateral (select array(select test.days_with_rows(s.relation, s.time_column, v_site) order by 1)) as d (days),
      unnest(array[days[1], days[cardinality(days) / 2], days[cardinality(days)]]) as day,
      test.try_change(v_task, v_site, v_built, s.name, s.relation, day) as found_fault
    where day is not null and found_fault is not null
    limit 1;
  end if;
  raise sqlstate 'ST000'; -- This undoes it all.
exception when others then
  return; -- Rows that the task refuses show nothing about its reach.
end $$;
