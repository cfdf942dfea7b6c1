create or replace function meta.detail_keys(
  p_request meta.etl_request, p_endpoint meta.etl_endpoint, p_site meta.etl_site
)
returns text[]
language plpgsql
set search_path = pg_catalog, pg_temp
as $$
declare
  v_parent_task text := (select e.task_code from meta.etl_endpoint e where e.entity = p_endpoint.parent_entity);
  v_only_records boolean := p_request.params ->> 'data_source' = 'online';
  v_keys text[]; -- NULL is all.
  v_times tsrange;
begin
  -- A request that only records lands nothing, so its parent's runs hand their keys over.
  if v_only_records and v_parent_task = any(p_request.tasks) then
    return array(
      select distinct unnest(r.keys) from meta.etl_run r
      where r.request_id = p_request.request_id and r.task_code = v_parent_task and r.site_id = p_site.site_id);
  end if;

  v_keys := case when v_only_records then '{}' else meta.take_keys(p_endpoint.task_code, p_site.site_id) end;

  -- It takes a call a record, so a window stands for the parent's records in it
  -- only when the details are singled out.
  v_times := case
    when v_keys is null then '(,)'
    when p_request.window_start is not null and v_parent_task <> all(p_request.tasks)
      or p_request.params ? 'verify_tables' and meta.is_verified(p_request, p_endpoint.task_code)
      then tsrange(
        p_request.window_start at time zone p_site.time_zone, p_request.window_end at time zone p_site.time_zone)
    else 'empty'
  end;

  -- A run gives up when calls keep failing, so keys that failed before come last, and never in the same order.
  execute format($sql$
    select array(
      select k.record_key
      from (
        select unnest($2) collate "C"
        union
        select record_key from %1$s o where not isempty($3) and ($3 = '(,)' or record_time <@ $3)
      ) k (record_key)
      cross join lateral (
        select o.is_delete, o.observed_at from %1$s o where o.record_key = k.record_key
        order by o.observed_at desc, o.seq desc limit 1) latest
      where not latest.is_delete
      order by latest.observed_at < $4, random())
  $sql$, meta.ods_history_sql(p_endpoint.parent_entity, '$1'))
  into v_keys using p_site.site_id, v_keys, v_times, p_request.created_at;
  return v_keys;
end $$;

comment on function meta.detail_keys is 'Takes the keys of the live parent records whose details a request must fetch.';
