-- A check's results for a span, not yet stored. A failure is traced to its hours, days, weeks or months,
-- so that the result does not depend on how the windows were cut, and mending one day closes that day's failure.
create or replace function meta.evaluate_check(
  p_check meta.etl_check, p_task meta.etl_task_config, p_site meta.etl_site, p_span tstzrange)
returns setof meta.etl_check_result language plpgsql set search_path = pg_catalog, pg_temp
set plan_cache_mode = auto -- A check is a user's SQL, to be planned as it would be anywhere else.
as $$
declare
  v_has_units boolean := not (lower_inf(p_span) or upper_inf(p_span));
  -- These limits apply to each unit, so a longer span says nothing of them.
  v_is_by_unit boolean := p_check.kind in ('row_count', 'null_rate');
  v_grain text := case when p_task.is_windowed then p_task.grain else 'day' end;
  v_result meta.etl_check_result;
begin
  v_result.check_name := p_check.check_name;
  v_result.site_id := p_site.site_id;
  v_result.span := p_span;
  v_result.failed_rows := 0;
  v_result.checked_at := clock_timestamp();
  v_has_units := v_has_units and meta.window_edge(lower(p_span), v_grain, p_site, 1) < upper(p_span);

  begin
    if not (v_has_units and v_is_by_unit) then
      select * into v_result.failed_rows, v_result.sample from meta.query_check(p_check, p_task, p_site, p_span);
    end if;
    if v_has_units and (v_result.failed_rows > 0 or v_is_by_unit) then
      return query
      select r.*
      from meta.split_windows(tstzmultirange(p_span), v_grain, p_site, 1) as unit
      cross join meta.evaluate_check(p_check, p_task, p_site, unit) as r
      where r.is_open;
      if found then
        return;
      end if;
    end if;
    v_result.message := case when v_result.failed_rows > 0 then meta.describe_failure(p_check, v_result) end;
  exception
    when transaction_rollback or lock_not_available or insufficient_resources then raise;
    when others then v_result.message := 'its query failed: ' || sqlerrm;
  end;

  v_result.is_open := v_result.message is not null;
  v_result.status := case when v_result.is_open then upper(p_check.severity) else 'PASS' end;
  return next v_result;
end $$;
