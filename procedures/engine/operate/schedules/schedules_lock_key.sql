-- The advisory lock under which schedules are changed and fired.
create or replace function meta.schedules_lock_key()
returns bigint language sql immutable parallel safe
return hashtextextended('strata schedules', 0);
