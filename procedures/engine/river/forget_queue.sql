-- River lists a queue for a day after its last worker. A command's own is never used again.
create or replace function meta.forget_queue(p_queue text)
returns void language sql set search_path = pg_catalog, pg_temp as $$
  delete from river.river_queue where name = p_queue
$$;
