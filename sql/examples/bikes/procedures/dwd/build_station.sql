-- SCD2: the engine turns the changes into versions, and marks readers only where the versions differ from before.
create or replace procedure dwd.build_station(p_site_id bigint)
language plpgsql as $$
begin
  call etl.apply_scd2(target => 'dwd.dim_station', history => 'public.station_changes', key_column => 'station_id', time_column => 'changed_at');
end $$;

select etl.register_task(
  code => 'DIM_STATION', pipeline => 'bikes', layer => 'DIM', grain => 'snapshot',
  procedure => 'dwd.build_station', target => 'dwd.dim_station', depends_on => array['public.station_changes']);
