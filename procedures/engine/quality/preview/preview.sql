-- Runs tasks and their readers on a window, and reports how their tables changed. The caller rolls it all back.
create or replace function meta.preview(p_tasks text[], p_site_id bigint, p_start text, p_end text)
returns jsonb language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_windows jsonb;
  v_site_ids bigint[];
  v_tables regclass[];
  v_runs jsonb;
  v_left_out jsonb;
  v_time_columns text[];
  v_time_zones text[];
begin
  if p_site_id is not null then
    perform meta.check_name('site', p_site_id::text, array(select distinct site_id::text from meta.etl_site));
  end if;
  perform meta.read_log(name, 'own')
  from unnest(meta.logged_tables(array(select table_name from meta.etl_watch))) as name;
  select coalesce(jsonb_agg(w order by w.n), '[]'), array_agg(distinct w.site_id),
    jsonb_agg(meta.describe_window(w.task_code, w.site_id, w.span) order by w.n)
  into v_windows, v_site_ids, v_runs
  from meta.preview_windows(p_tasks, p_site_id, p_start, p_end) with ordinality as w (task_code, site_id, span, n);
  select jsonb_agg(meta.describe_window(task_code, site_id, span) order by task_code, site_id, span) into v_left_out
  from meta.left_out_of_preview(p_tasks, v_windows);

  select array_agg(target order by n, target), array_agg(time_column order by n, target),
    array_agg(time_zone order by n, target)
  into v_tables, v_time_columns, v_time_zones
  from (
    select distinct on (c.target) c.target, c.time_column, s.time_zone, w.n
    from jsonb_array_elements(v_windows) with ordinality as w (run, n)
    join meta.etl_task_config as t on t.task_code = w.run ->> 'task_code'
    join etl.sites as s on s.pipeline = t.pipeline and s.site_id = (w.run ->> 'site_id')::bigint
    cross join meta.compared_tables(t) as c
    order by c.target, w.n
  ) as first_written;

  for i in 1 .. coalesce(cardinality(v_tables), 0) loop
    execute format('create temporary table strata_before_%s on commit drop as %s',
      i, meta.rows_query(v_tables[i], v_site_ids));
  end loop;

  -- A rebuild that is previewed whole empties its tables, in its first window.
  perform meta.preview_run(task_code, site_id, span, p_empties => is_first
    and exists (select from meta.etl_mark as m where m.task_code = w.task_code and m.site_id = w.site_id and is_rebuild)
    and not coalesce(v_left_out, '[]') @> jsonb_build_array(
      jsonb_build_object('task', task_code, 'site_id', site_id::text)))
  from (
    select *, n = min(n) over (partition by task_code, site_id) as is_first
    from jsonb_to_recordset(v_windows) as r (task_code text, site_id bigint, span tstzrange, n bigint)
    order by n) as w;

  return jsonb_build_object('runs', v_runs, 'left_out', v_left_out, 'tables', array(
    select meta.table_difference(v_tables[i], meta.rows_query(v_tables[i], v_site_ids),
      ('pg_temp.strata_before_' || i)::regclass, v_time_columns[i], v_time_zones[i])
    from generate_subscripts(v_tables, 1) as i));
end $$;
