-- Hands one process the incidents for its next message, of those of the past day that no webhook has accepted: the
-- oldest, or all of them if more than p_backlog wait. It keeps the others off them for a time that doubles with each
-- try, up to 64 minutes, so the process waits for the webhook without a lock.
-- There are none while the receiver has had its p_per_minute messages. Two messages are at least p_gap apart.
create or replace function meta.take_incidents(p_receiver text, p_per_minute integer, p_gap interval, p_backlog integer)
returns setof meta.etl_incident language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  c_minute constant interval := '70 seconds'; -- A message may take 10 seconds to arrive.
  c_largest_digest constant integer := 2000;
  v_due bigint[];
  v_recent record;
  v_confidential text[];
  v_incident meta.etl_incident;
begin
  if not exists (select from meta.due_incidents) then
    return;
  end if;
  perform pg_advisory_xact_lock(hashtextextended('strata alert', 0));
  delete from meta.etl_alert where sent_at < clock_timestamp() - c_minute;
  select count(*) as messages, max(sent_at) as last_at into v_recent from meta.etl_alert where receiver = p_receiver;
  v_due := array(select incident_id from meta.due_incidents order by opened_at, incident_id limit c_largest_digest);
  if v_due = '{}' or v_recent.messages >= p_per_minute then
    return;
  end if;
  -- The minute's last message also takes all that wait.
  if cardinality(v_due) <= least(p_backlog, p_per_minute - v_recent.messages) then
    v_due := v_due[:1];
  end if;

  perform pg_sleep_until(v_recent.last_at + p_gap);
  insert into meta.etl_alert (receiver, sent_at) values (p_receiver, clock_timestamp());
  v_confidential := meta.tasks_with_secrets();
  for v_incident in
    update meta.etl_incident
    set send_attempts = send_attempts + 1,
      send_after = clock_timestamp() + interval '15 seconds' * 2 ^ least(send_attempts, 8)
    where incident_id in (
      select incident_id from meta.etl_incident where incident_id = any (v_due) for no key update skip locked)
    returning *
  loop
    -- Those who read a chat group are not the owner.
    v_incident.message := meta.shown_message(v_incident.message, v_confidential);
    return next v_incident;
  end loop;
end $$;
