-- A resident worker's round: it mends triggers and reads the log, so that this stays short between requests.
-- It has no search_path setting, which would forbid its commits.
create or replace procedure meta.tend_watches(p_drops_surplus boolean)
language plpgsql as $$
declare
  c_pause constant interval := '10 seconds'; -- Each try at a busy table holds up its writers for a moment.
  v_tables text[] := array(select table_name from meta.etl_watch);
  v_table text;
  v_busy integer;
begin
  call meta.settle_triggers(meta.watches_to_review(v_tables, c_pause), p_drops_surplus, v_busy);
  foreach v_table in array meta.logged_tables(v_tables) loop
    set local synchronous_commit = off; -- If this is lost, the log has its entries again.
    perform meta.read_log(v_table, 'background');
    commit;
  end loop;
end $$;
