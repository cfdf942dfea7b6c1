-- Deletes one day's rows from a table that a task reads, redoes what the task's declaration asks for, and says what is
-- wrong then among the windows p_built; NULL if nothing is. It keeps nothing.
create function test.try_change(
  p_task meta.etl_task_config, p_site meta.etl_site, p_built tstzrange, p_name text, p_table regclass, p_day tstzrange)
returns text language plpgsql as $$
declare
  v_source record;
  v_changed tstzmultirange;
  v_redone tstzmultirange;
  v_window tstzrange;
  v_fault text;
begin
  select * into v_source from test.dated_sources(p_task.task_code) where name = p_name and relation = p_table;
  execute format('delete from %s where (tableoid, ctid) in (select tableoid, ctid from %s)', p_table,
    substring(meta.rows_sql(p_table, v_source.time_column, p_site, p_day) from '^select \* from (.*)'));
  v_changed := meta.widen(tstzmultirange(p_day), v_source.grain, p_site);
  v_redone := meta.stale_span(p_task, p_site, array(
    select m from meta.marks_for(v_source.source, p_site, v_changed, null, false) as m
    where m.task_code = p_task.task_code));
  for v_window in select * from meta.task_windows(p_task, p_site, v_redone) order by 1 loop
    perform etl.run_task(p_task.task_code, p_site.site_id, lower(v_window), upper(v_window));
  end loop;

  select format('a change to %s on %s also bears on %s days, which are not redone: %s', p_table,
      etl.business_day(lower(p_day), p_site.time_zone, p_site.day_start),
      case when rest >> p_day then 'later' else 'earlier' end, meta.reach_advice(array[p_name], rest >> p_day))
  into v_fault
  from unnest(tstzmultirange(p_built) - v_redone) as rest
  where meta.is_wrong(p_task.task_code, p_site.site_id, rest)
  limit 1;
  raise sqlstate 'ST000'; -- This undoes it all.
exception when others then
  return v_fault;
end $$;
