-- Those of a schedule's due sites that share one request, since nothing is known to need doing there. That request
-- still does whatever it finds. A few sites cost little, so each keeps a request of its own.
create or replace function meta.idle_sites(p_schedule meta.etl_schedule, p_site_ids bigint[])
returns bigint[] language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  c_few constant integer := 5;
  v_mode text := coalesce(p_schedule.processing_mode, 'increment_only');
  v_params jsonb := coalesce(p_schedule.params, '{}');
  v_tasks text[];
  v_busy int8multirange;
  v_idle bigint[];
begin
  if cardinality(p_site_ids) <= c_few then
    return '{}';
  end if;
  v_tasks := meta.choose_tasks(p_schedule.pipeline, p_schedule.tasks, p_schedule.flow, p_schedule.layers, v_params);
  if meta.is_forced(v_tasks, v_mode, v_params) then
    return '{}';
  end if;
  v_busy := meta.sites_with_work(p_schedule.pipeline, v_tasks, v_mode, v_params);
  v_idle := array(select site_id from unnest(p_site_ids) as site_id where not site_id <@ v_busy);
  return case when cardinality(v_idle) > c_few then v_idle else '{}' end;
exception when data_exception then
  return '{}'; -- The schedule can make no request. meta.fire_schedule notes why.
end $$;
