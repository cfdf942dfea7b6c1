-- Waits for a deploy that is under way, and makes the next wait until this transaction ends, so that it never sees two
-- versions of the code.
-- It takes a table's lock: after a wait for an advisory one, PostgreSQL would still run the old code.
create or replace function meta.hold_off_deploys()
returns void language plpgsql as $$
begin
  lock table meta.etl_gate in access share mode;
end $$;
