-- It has no search_path setting, which would forbid its commit.
create or replace procedure etl.wait(request_id bigint, timeout interval default null)
language plpgsql as $$
declare
  c_shortest_pause_seconds constant numeric := 0.005;
  c_longest_pause_seconds constant numeric := 0.25;
  v_since timestamptz := pg_catalog.clock_timestamp();
  v_request record;
begin
  -- No worker sees a request before it commits, as in call etl.wait(etl.enqueue()), and an old snapshot would never
  -- see it end. This runs with an enqueuer's rights, which do not reach meta.use_read_committed.
  if pg_catalog.pg_current_xact_id_if_assigned() is not null
    or pg_catalog.current_setting('transaction_isolation') <> 'read committed'
  then
    commit;
    set transaction isolation level read committed;
  end if;
  loop
    select q.status, q.error into v_request from etl.requests as q where q.request_id = wait.request_id;
    if not found then
      raise exception 'there is no request %: see etl.requests', request_id using errcode = 'invalid_parameter_value';
    end if;
    exit when v_request.status = 'succeeded';
    if v_request.status in ('failed', 'cancelled') then
      raise exception 'request % %', request_id, pg_catalog.concat_ws(': ', v_request.status, v_request.error);
    elsif pg_catalog.clock_timestamp() - v_since > timeout then
      raise exception 'request % is still % after %', request_id, v_request.status, timeout
        using errcode = 'query_canceled';
    end if;
    -- A pause is a tenth of the wait so far: a short request is seen to end at once, and a long one costs little.
    perform pg_catalog.pg_sleep(least(c_longest_pause_seconds,
      c_shortest_pause_seconds + extract(epoch from pg_catalog.clock_timestamp() - v_since) / 10));
  end loop;
end $$;
comment on procedure etl.wait is 'Blocks until a request ends, and raises unless it succeeded.';
