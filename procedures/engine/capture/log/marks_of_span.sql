-- The marks for a change to a watched table at one site: for its readers, and for those who read its children.
-- The span is widened once for all of them, which keeps their marks short and alike.
create or replace function meta.marks_of_span(
  p_table_name text, p_site meta.etl_site, p_span tstzmultirange, p_keys text[], p_only_built boolean)
returns setof meta.etl_mark language plpgsql stable set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan -- It is called for each site, and planning takes longer than running.
as $$
begin
  -- Most tables have no children and no hourly readers. For those, the query below would double the cost of a site.
  if not exists (select from meta.etl_watch where parent = p_table_name)
    and not exists (select from meta.readers where source = p_table_name and grain = 'hour')
  then
    return query
    select * from meta.marks_for(p_table_name, p_site, meta.widen(p_span, 'day', p_site), p_keys, p_only_built);
    return;
  end if;

  return query
  with reader as materialized (
    select * from meta.watch_readers where table_name = p_table_name and pipeline = p_site.pipeline
  ), widened as materialized (
    select meta.widen(p_span, case when bool_or(grain = 'hour') then 'hour' else 'day' end, p_site) as span from reader
  )
  select m.*
  from (select distinct source from reader) as r, widened,
    meta.marks_for(r.source, p_site, widened.span, case when r.source = p_table_name then p_keys end, p_only_built) as m
  where (m.source, m.task_code) in (select source, task_code from reader);
end $$;
