-- Counts the rows that break a check in a span, under the settings that procedures have.
-- With p_is_probe it only parses the query.
create or replace function meta.query_check(
  p_check meta.etl_check, p_task meta.etl_task_config, p_site meta.etl_site, p_span tstzrange,
  p_is_probe boolean default false,
  out failed_rows bigint, out sample jsonb)
language plpgsql set search_path = public, pg_temp set timezone = 'UTC' set datestyle = 'ISO, YMD'
set jit = off -- As in a window: compiling a check takes longer than it saves.
as $$
declare
  c_sample_rows constant integer := 50;
  v_from timestamptz := coalesce(lower(p_span), '-infinity');
  v_to timestamptz := coalesce(upper(p_span), 'infinity');
  v_query text := format(
    'with offending as (%s) '
    'select (select count(*) from offending), (select jsonb_agg(s.*) from (table offending limit %s) as s) where %L',
    meta.check_sql(p_check, p_site, p_span), c_sample_rows, not p_is_probe);
begin
  perform set_config('timezone', p_site.time_zone, true), meta.prepare_shard(p_site);
  if p_task.grain = 'hour' then
    execute v_query into failed_rows, sample using p_site.site_id, v_from, v_to;
  else
    execute v_query into failed_rows, sample
    using p_site.site_id,
      etl.business_day(v_from, p_site.time_zone, p_site.day_start),
      etl.business_day(v_to, p_site.time_zone, p_site.day_start);
  end if;
end $$;
