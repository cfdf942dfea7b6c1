create or replace function etl.is_settled(task_code text, site_id bigint, day date)
returns boolean language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_task meta.etl_task_config := meta.task(task_code);
  v_site meta.etl_site := meta.site(v_task.pipeline, site_id);
  v_day tstzrange := tstzrange(
    etl.day_start(day, v_site.time_zone, v_site.day_start),
    etl.day_start(day + 1, v_site.time_zone, v_site.day_start));
begin
  if v_task.kind <> 'transform' then
    return etl.covered(v_task.task_code, site_id) @> v_day;
  end if;
  return not (meta.stale_of(v_task.task_code, site_id) + meta.pruned_span(v_task, v_site)) && v_day;
end $$;
comment on function etl.is_settled is
  'Whether a check may hold a task to a day: a fetch has covered all of it, or a transform is neither stale nor '
  'pruned there.';
