-- Hands the next incident of the past day that no webhook has accepted to one process, and keeps the others off it
-- for a time that doubles with each try, up to 64 minutes. The process waits for the webhook without a lock.
create or replace function meta.take_incident()
returns setof meta.etl_incident language sql set search_path = pg_catalog, pg_temp as $$
  update meta.etl_incident
  set send_attempts = send_attempts + 1,
    send_after = clock_timestamp() + interval '15 seconds' * 2 ^ least(send_attempts, 8)
  where incident_id = (
    select incident_id from meta.etl_incident
    where sent_at is null and opened_at > now() - interval '1 day' and send_after <= now()
    order by opened_at limit 1 for no key update skip locked)
  returning *
$$;
