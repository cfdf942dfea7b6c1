-- The time in which a task reads a span of one of its dependencies.
create or replace function meta.reading_span(p_dependency meta.etl_dependency, p_site meta.etl_site, p_span tstzrange)
returns tstzmultirange language sql stable set search_path = pg_catalog, pg_temp as $$
  select case
    when p_dependency.reach_function is null and p_dependency.reach_days = 0 then tstzmultirange(p_span)
    when p_dependency.reach_function is null
      then meta.widen(tstzmultirange(p_span), 'day', p_site, p_dependency.reach_days)
    when lower_inf(p_span) or upper_inf(p_span) then '{(,)}'
    else coalesce(meta.reached_span(p_dependency.reach_function, p_site, tstzmultirange(p_span), null), '{}') end
$$;
