-- A resident worker's quickest round: it reads the log, so that this stays short between requests, and asks for the
-- tasks that follow changes. It has no search_path setting, which would forbid its commits.
create or replace procedure meta.follow_changes()
language plpgsql as $$
declare
  v_table text;
begin
  call meta.use_read_committed();
  foreach v_table in array meta.logged_tables(array(select table_name from meta.etl_watch)) loop
    set local synchronous_commit = off; -- If this is lost, the log has its entries again.
    perform meta.read_log(v_table, 'background');
    commit and chain;
  end loop;
  perform meta.enqueue_followers();
end $$;
