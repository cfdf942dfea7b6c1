-- The advisory lock that a task's runs share, and that whoever gives the task a new reader takes alone. Otherwise a run
-- could miss the reader, while the declaration missed the run's rows.
create or replace function meta.readers_key(p_task_code text)
returns bigint language sql immutable parallel safe
return hashtextextended('strata readers ' || p_task_code, 0);
