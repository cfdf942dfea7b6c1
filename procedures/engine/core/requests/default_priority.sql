-- The priority of a request that names none, 1 being the highest. A backfill gives way to current work.
create or replace function meta.default_priority(p_span tstzrange)
returns integer language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  c_current constant integer := 2;
  c_backfill constant integer := 3;
  c_backfill_age constant interval := '7 days';
begin
  return case when lower(p_span) < now() - c_backfill_age then c_backfill else c_current end;
end $$;
