create or replace function meta.mark_landed(p_entity text, p_site_id bigint, p_keys text[])
returns void
language plpgsql
set search_path = pg_catalog, pg_temp
as $$
declare
  c_every_day constant datemultirange := '{(,)}';
  v_endpoint meta.etl_endpoint := (select e from meta.etl_endpoint e where e.entity = p_entity);
  v_days datemultirange; -- It stays NULL if the readers need only the keys.
begin
  if v_endpoint.kind = 'list' and v_endpoint.time_field is null then
    v_days := c_every_day;
  elsif exists (
    select from meta.etl_dependency d join meta.etl_task_config t using (task_code)
    where d.source = v_endpoint.task_code and t.is_windowed)
  then
    v_days := meta.record_days(p_entity, meta.site((meta.task(v_endpoint.task_code)).pipeline, p_site_id), p_keys);
  end if;
  perform meta.mark_readers(v_endpoint.task_code, p_site_id, p_days => v_days, p_keys => p_keys);
end $$;

comment on function meta.mark_landed is
  'Marks an entity''s readers with the changed keys, and the days on which those records lie or lay.';
