-- Ends jobs whose runs no longer need them. One that River is changing just now is left: it will find nothing to do.
create or replace function meta.cancel_jobs(p_job_ids bigint[])
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  update river.river_job set state = 'cancelled', finalized_at = now()
  where id = any (array(
    select id from river.river_job where id = any (p_job_ids) and finalized_at is null for update skip locked));
end $$;
