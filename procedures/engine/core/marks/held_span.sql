-- The time in which a task or a watched table holds data for a site; NULL if it holds nothing at all.
create or replace function meta.held_span(p_source text, p_site meta.etl_site)
returns tstzmultirange language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_watch meta.etl_watch;
  v_span tstzmultirange;
begin
  select * into v_watch from meta.etl_watch where table_name = p_source;
  if not found then
    select covered into v_span from meta.etl_cursor where task_code = p_source and site_id = p_site.site_id;
    if isempty(v_span) then
      -- A task that never named the days it wrote, such as a snapshot, holds those of what it reads.
      select coalesce(range_agg(meta.held_span(source, p_site)), '{}') into v_span from meta.etl_dependency where task_code = p_source;
    end if;
    return v_span;
  end if;

  execute format(
    'select range_agg(%s) from (select distinct %s from %s as r where $3 or %s) as u (unit)',
    case when v_watch.time_column is null or v_watch.end_column is not null then '''empty''::tstzrange'
      else 'case when isfinite(unit) then tstzrange(etl.day_start(unit, $1, $2), etl.day_start(unit + 1, $1, $2)) else ''empty'' end' end,
    case when v_watch.time_column is null then 'null'
      when v_watch.time_type = 'date'::regtype then format('%I', v_watch.time_column)
      when v_watch.time_type = 'timestamp'::regtype then format('(%I - $2::interval)::date', v_watch.time_column)
      else format('etl.business_day(%I, $1, $2)', v_watch.time_column) end,
    v_watch.table_name::regclass,
    case when v_watch.site_column is null then 'true' else format('%I = $4', v_watch.site_column) end)
  into v_span
  using p_site.time_zone, p_site.day_start, (select not has_sites from meta.etl_pipeline where name = p_site.pipeline), p_site.site_id;
  return v_span;
end $$;
