-- Gives each schedule its first due time at each site that lacks one. A later site joins the beat of the others, so
-- that idle ones can share a request.
create or replace function meta.start_schedules(p_now timestamptz)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  insert into meta.etl_schedule_site (name, site_id, next_at)
  select c.name, s.site_id,
    meta.next_due(c, s.site_id, p_now, (select next_at from meta.etl_schedule_site where name = c.name limit 1))
  from meta.etl_schedule as c
  cross join lateral (
    select site_id from meta.etl_site where pipeline = c.pipeline and site_id = coalesce(c.site_id, site_id)
    except
    select site_id from meta.etl_schedule_site where name = c.name) as s;
end $$;
