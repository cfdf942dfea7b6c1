-- Records how a table's rows in a run's window differ from their copy, and drops the copy.
-- Returns the moments of the rows that differ, or the whole window for those that have none.
create or replace function meta.record_differences(
  p_run meta.etl_run, p_site meta.etl_site, p_table regclass, p_time_column text
) returns tstzmultirange language plpgsql set search_path = pg_catalog, pg_temp set work_mem = '64MB' as $$
declare
  v_copy regclass := 'pg_temp.strata_stored_' || p_table::oid;
  v_rows text := meta.rows_sql(p_table, p_time_column, p_site, p_run.span);
  v_difference text := (meta.compare_with_copy(p_table, v_rows, v_copy, p_time_column, p_site.time_zone)).query;
  v_grain text := case (meta.task(p_run.task_code)).grain when 'hour' then 'hour' else 'day' end;
  v_moment text := 'null';
  v_found tstzmultirange;
begin
  if p_time_column is not null then
    v_moment := format('select %s from jsonb_to_record(content) as r (%I %s)',
      meta.moment_sql(p_table, p_time_column, p_site), p_time_column, meta.column_type(p_table, p_time_column));
  end if;

  execute format($sql$
    with difference as (
      select d.*, coalesce(e.moment, s.moment) as moment, s.moment as stored_moment
      from (%1$s) as d,
        lateral (select (%2$s)::timestamptz as moment from (select d.expected as content) as c) as e,
        lateral (select (%2$s)::timestamptz as moment from (select d.stored as content) as c) as s
    ), recorded as (
      insert into meta.etl_difference (
        request_id, run_id, task_code, site_id, table_name, span, kind, row_key, stored, expected, was_stale)
      select ($1).request_id, ($1).run_id, ($1).task_code, ($1).site_id, $2,
        case when moment is not null
          then tstzrange(meta.window_edge(moment, $3, $4, 0), meta.window_edge(moment, $3, $4, 1)) end,
        case when stored is null then 'missing' when expected is null then 'extra' else 'changed' end,
        row_key, stored, expected, coalesce(moment <@ $5, ($1).span && $5)
      from difference order by moment, row_key
    )
    select range_agg(case when moment is null then ($1).span else tstzrange(moment, moment, '[]') end)
    from (select moment from difference union select stored_moment from difference where stored is not null) as m$sql$,
    v_difference, v_moment)
  into v_found using p_run, p_table::text, v_grain, p_site, meta.stale_of(p_run.task_code, p_run.site_id);

  execute format('drop table %s', v_copy);
  return coalesce(v_found, '{}');
end $$;
