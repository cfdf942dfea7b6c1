-- Ends a job in its window's transaction. River's JobCompleteTx does the same, but its statement takes a quarter
-- of an empty window's time to plan.
create or replace function meta.complete_job(p_job_id bigint)
returns void language plpgsql set search_path = pg_catalog, pg_temp
set enable_seqscan = off -- A plan that is cached while river_job is tiny would go on reading all of it.
as $$
begin
  update river.river_job set state = 'completed', finalized_at = now() where id = p_job_id and finalized_at is null;
end $$;
