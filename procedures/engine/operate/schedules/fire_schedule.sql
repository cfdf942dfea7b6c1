-- Enqueues a schedule's request for one site, or notes why it cannot, and sets when it is next due.
create or replace function meta.fire_schedule(p_name text, p_site_id bigint, p_due_at timestamptz, p_now timestamptz)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  c_retry_after constant interval := '1 hour'; -- if not even the next due time can be worked out
  v_schedule meta.etl_schedule := (select s from meta.etl_schedule as s where s.name = p_name);
  v_next_at timestamptz := p_now + c_retry_after;
  v_request_id bigint;
  v_error text;
begin
  begin
    v_next_at := meta.next_due(v_schedule, p_site_id, p_now, p_due_at);
    v_request_id := meta.enqueue_scheduled(v_schedule, p_site_id);
    update meta.etl_request set requested_by = 'schedule ' || p_name where request_id = v_request_id;
  exception
    when transaction_rollback or lock_not_available then raise;
    when others then v_error := sqlerrm; -- Its task was dropped, say. The other schedules still fire.
  end;

  delete from meta.etl_signal where name = p_name and site_id = p_site_id;
  update meta.etl_schedule_site
  set next_at = v_next_at, last_fired_at = p_now, last_request_id = v_request_id, error = v_error
  where name = p_name and site_id = p_site_id;
end $$;
