create or replace view meta.due_incidents as
select incident_id, opened_at from meta.etl_incident
where sent_at is null and opened_at > now() - interval '1 day' and send_after <= now();
comment on view meta.due_incidents is 'One row per incident that is to be sent to a webhook now.';
