-- Asks a reach function which days a change bears on: once for each stretch of p_span, or with no days if that is NULL.
create or replace function meta.reached_span(
  p_function text, p_site meta.etl_site, p_span tstzmultirange, p_keys text[])
returns tstzmultirange language plpgsql stable
-- The settings that procedures have. Naming them here undoes the changes below on return.
set search_path = pg_catalog, pg_temp set timezone = 'UTC' set datestyle = 'ISO, YMD' set plan_cache_mode = auto as $$
declare
  v_stretches tstzmultirange := meta.widen(p_span, 'day', p_site);
  v_days datemultirange;
  v_context text;
begin
  perform set_config('timezone', p_site.time_zone, true), set_config('plan_cache_mode', 'force_custom_plan', true);
  execute format($sql$
    select range_agg(daterange(day, day + 1))
    from (select) as once
    left join unnest($2) as r on true
    cross join %s($1, etl.business_day(lower(r), $4, $5), etl.business_day(upper(r), $4, $5), $3) as day
    where day is not null$sql$, p_function::regproc)
  into v_days using p_site.site_id, v_stretches, p_keys, p_site.time_zone, p_site.day_start;
  return meta.span_of_days(v_days, p_site.time_zone, p_site.day_start);
exception
  when transaction_rollback or lock_not_available then
    raise;
  when others then
    -- PostgreSQL's own context does not name a function that it has inlined.
    get stacked diagnostics v_context = pg_exception_context;
    raise external_routine_exception using message = concat_ws(' ',
      format('the reach function %s failed:', p_function), sqlerrm, meta.error_place(v_context));
end $$;
