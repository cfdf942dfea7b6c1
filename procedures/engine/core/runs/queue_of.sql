-- Transforms go to any worker. A fetch or an import goes to the command that asked for it,
-- else to a worker with the site's own token, else to one with the source's.
create or replace function meta.queue_of(p_run meta.etl_run)
returns text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  if p_run.queue is null and p_run.input is null then
    return 'window';
  end if;
  return coalesce(
    (select queue from meta.etl_request where request_id = p_run.request_id),
    (select p_run.queue || '_' || p_run.site_id from meta.etl_worker
     where p_run.queue || '_' || p_run.site_id = any (queues) limit 1),
    p_run.queue);
end $$;
