create or replace function etl.changed_days(dependency text)
returns datemultirange language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_run meta.etl_run := meta.current_run();
  v_site meta.etl_site;
  v_sources text[];
begin
  if v_run.run_id is null then
    return '{(,)}';
  end if;
  v_sources := array(
    select distinct source from meta.etl_dependency
    where task_code = v_run.task_code and (producer = upper(dependency) or table_name = meta.qualified(dependency)));
  if v_sources = '{}' then
    perform meta.check_name('dependency of ' || v_run.task_code, dependency,
      array(select coalesce(producer, table_name) from meta.etl_dependency where task_code = v_run.task_code));
  elsif v_run.changes is null then
    return '{(,)}';
  end if;

  v_site := meta.site((meta.task(v_run.task_code)).pipeline, v_run.site_id);
  return (
    select meta.days_touched(range_agg((v_run.changes ->> source)::tstzmultirange), v_site.time_zone, v_site.day_start)
    from unnest(v_sources) as source);
end $$;
comment on function etl.changed_days is
  'In a snapshot''s procedure: the days on which a task or table that it depends on has changed since it last ran. '
  'All days where the engine cannot tell, as in a rebuild or a call by hand.';
