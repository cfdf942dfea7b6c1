create or replace function meta.mark_landed(p_entity text, p_site_id bigint, p_keys text[])
returns void
language plpgsql
set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan
set enable_seqscan = off
set jit = off
as $$
declare
  v_endpoint meta.etl_endpoint := (select e from meta.etl_endpoint e where e.entity = p_entity);
  v_days datemultirange;
begin
  if v_endpoint.kind = 'list' and v_endpoint.time_field is null then
    v_days := '{(,)}';
  elsif exists (
    select from meta.etl_dependency d join meta.etl_task_config t using (task_code)
    where d.source = v_endpoint.task_code and t.is_windowed)
  then
    -- After the only fetch so far every row is new, and the index gives their days one by one.
    execute format('select range_agg(daterange(day, day + 1)) from (%s) d (day) where day is not null', format(
      case when exists (select from meta.etl_fetch as f where f.entity = p_entity and f.site_id = p_site_id offset 1)
        then 'select distinct (record_time - $3::interval)::date from %s where site_id = $1 and record_key = any($2)'
        else $sql$
          with recursive days as (
            select (min(record_time) - $3::interval)::date as day from %1$s where site_id = $1
            union all
            select (select (min(record_time) - $3::interval)::date from %1$s where site_id = $1 and record_time >= day + 1 + $3)
            from days where isfinite(day))
          select day from days$sql$
      end, meta.ods_rows(p_entity)))
    into v_days using p_site_id, p_keys, (meta.site((meta.task(v_endpoint.task_code)).pipeline, p_site_id)).day_start;
  end if;
  perform meta.mark_readers(v_endpoint.task_code, p_site_id, p_days => v_days, p_keys => p_keys);
end $$;

comment on function meta.mark_landed is 'Marks an entity''s readers with the changed keys, and the days on which those records lie or lay.';
