-- Deletes jobs that ended over a day ago, and says whether there were any. River does so too, but only in a process
-- that has been its leader for a while, which a short command never is.
create or replace function meta.prune_jobs(p_most integer)
returns boolean language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  delete from river.river_job where id = any (array(
    select id from river.river_job
    where state in ('completed', 'cancelled', 'discarded') and finalized_at < now() - interval '1 day'
    limit p_most for update skip locked));
  return found;
end $$;
