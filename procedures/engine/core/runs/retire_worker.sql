-- Forgets a worker that has stopped, and the queue that only it served.
create or replace function meta.retire_worker(p_worker_id text, p_queue text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  set local synchronous_commit = off;
  delete from meta.etl_worker where worker_id = p_worker_id;
  perform meta.forget_queue(p_queue);
end $$;
