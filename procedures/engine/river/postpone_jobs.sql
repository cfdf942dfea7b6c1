-- Keeps workers from some waiting jobs for a while. One that River is changing just now is left.
create or replace function meta.postpone_jobs(p_job_ids bigint[], p_pause interval)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  update river.river_job set scheduled_at = now() + p_pause
  where id = any (array(
    select id from river.river_job where id = any (p_job_ids) and state = 'available' for update skip locked));
end $$;
