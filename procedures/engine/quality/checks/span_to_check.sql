-- What a check can judge of a site's stored data, within a window.
create or replace function meta.span_to_check(
  p_check meta.etl_check, p_task meta.etl_task_config, p_site meta.etl_site, p_start text, p_end text)
returns tstzmultirange language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_has_tables boolean := p_task.targets <> '{}';
  v_span tstzmultirange := '{}';
begin
  if meta.follows_windows(p_check, p_task) then
    v_span := etl.covered(p_task.task_code, p_site.site_id);
    -- A task that only carries checks can judge all that it reads, whether it has run there or not.
    if not v_has_tables then
      v_span := v_span + meta.rebuild_span(p_task, p_site);
    end if;
    v_span := meta.widen(v_span * tstzmultirange(meta.parse_window(p_start, p_end, p_site)),
      case when p_task.is_windowed then p_task.grain else 'day' end, p_site);
  elsif not v_has_tables or (meta.data_span(p_task.task_code, p_site)).has_data then
    v_span := '{(,)}';
  end if;

  -- The rows of a blocked window are not in the table, so what is there cannot clear it.
  if p_check.blocking and v_has_tables then
    select v_span - coalesce(range_agg(span), '{}') into v_span
    from meta.etl_check_result
    where is_open and site_id = p_site.site_id and check_name = p_check.check_name and run_id is not null;
  end if;
  return v_span;
end $$;
