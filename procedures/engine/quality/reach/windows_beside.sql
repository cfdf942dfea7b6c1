-- The comparable window that comes next after a span, and the one before it. Each is as long as the task's windows may
-- be, counted from the nearest day that is built.
create or replace function meta.windows_beside(p_task meta.etl_task_config, p_site meta.etl_site, p_span tstzrange)
returns table (span tstzrange, is_later boolean) language sql stable set search_path = pg_catalog, pg_temp as $$
  with side as (
    select built * tstzmultirange(tstzrange(upper(p_span), null)) as later,
      built * tstzmultirange(tstzrange(null, lower(p_span))) as earlier,
      case p_task.grain when 'hour' then 24 when 'day' then p_task.window_days else 1 end as units
    from meta.comparable_span(p_task, p_site) as built
  )
  select unnest(later * tstzmultirange(
    tstzrange(lower(later), meta.window_edge(lower(later), p_task.grain, p_site, units)))), true
  from side
  union all
  select unnest(earlier * tstzmultirange(
    tstzrange(meta.window_edge(upper(earlier), p_task.grain, p_site, -units), upper(earlier)))), false
  from side
$$;
