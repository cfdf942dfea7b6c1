-- How often a run is started when it is lost with its worker or the server, which max_attempts does not count.
-- Without a limit, a window that causes the crash would do so for ever.
create or replace function meta.attempt_limit()
returns integer language sql immutable parallel safe
return 30;
