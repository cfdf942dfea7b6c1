-- A site with the calendar in force. One that was never added has its pipeline's.
create or replace function meta.site(p_pipeline text, p_site_id bigint)
returns meta.etl_site language plpgsql stable set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan -- A window's force_custom_plan would have it planned at every call.
as $$
declare
  v_site meta.etl_site;
begin
  select p.name, p_site_id, coalesce(s.time_zone, p.time_zone), coalesce(s.day_start, p.day_start), s.tenant_id
  into v_site
  from meta.etl_pipeline as p
  left join meta.etl_site as s on s.pipeline = p.name and s.site_id = p_site_id
  where p.name = p_pipeline;
  return v_site;
end $$;
