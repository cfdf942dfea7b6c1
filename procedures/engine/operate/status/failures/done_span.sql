-- The time for which a successful run has replaced what its task had. p_fetched is what a fetch saw in full.
create or replace function meta.done_span(p_run meta.etl_run, p_task meta.etl_task_config, p_fetched tstzrange)
returns tstzmultirange language sql stable set search_path = pg_catalog, pg_temp as $$
  select case
    when p_run.is_trial then '{}'
    when p_run.rebuilds is not null then '{(,)}'
    when p_task.kind = 'transform' then tstzmultirange(p_run.span)
    else tstzmultirange(coalesce(p_fetched, 'empty')) + coalesce(meta.failed_span(p_run, p_task), '{}') end
$$;
