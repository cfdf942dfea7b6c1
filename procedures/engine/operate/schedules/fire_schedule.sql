-- Enqueues one request of a schedule, or notes why it cannot, and sets when its sites are next due. They are one site,
-- or idle ones that are due at the same times.
create or replace function meta.fire_schedule(
  p_schedule meta.etl_schedule, p_site_ids bigint[], p_due_at timestamptz, p_now timestamptz)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  c_retry_after constant interval := '1 hour'; -- if not even the next due time can be worked out
  v_is_shared boolean := cardinality(p_site_ids) > 1;
  v_next_at timestamptz := p_now + c_retry_after;
  v_request_id bigint;
  v_error text;
begin
  begin
    v_next_at := meta.next_due(p_schedule, p_site_ids[1], p_now, p_due_at);
    v_request_id := meta.enqueue_scheduled(p_schedule, case when not v_is_shared then p_site_ids[1] end);
    update meta.etl_request set requested_by = 'schedule ' || p_schedule.name where request_id = v_request_id;
    if v_is_shared then
      update meta.etl_request_scope set sites = sites - meta.as_site_ranges(array(
        select site_id from meta.etl_site where pipeline = p_schedule.pipeline except select unnest(p_site_ids)))
      where request_id = v_request_id;
    end if;
  exception
    when transaction_rollback or lock_not_available then raise;
    when others then v_error := sqlerrm; -- Its task was dropped, say. The other schedules still fire.
  end;

  if p_schedule.signal is not null then
    delete from meta.etl_signal where name = p_schedule.name and site_id = any (p_site_ids);
  end if;
  update meta.etl_schedule_site
  set next_at = v_next_at, last_fired_at = p_now, last_request_id = v_request_id, error = v_error
  where name = p_schedule.name and site_id = any (p_site_ids);
end $$;
