-- A resident worker's round: it fits models, the graph and triggers to the tables and code that have been altered.
-- It has no search_path setting, which would forbid its commits.
create or replace procedure meta.tend_watches(p_sweeps boolean)
language plpgsql as $$
declare
  c_pause constant interval := '10 seconds'; -- Each try at a busy table holds up its writers for a moment.
  v_tables text[];
  v_busy integer;
begin
  call meta.use_read_committed();
  perform meta.review_models(), meta.review_code(p_tries_again => false);
  commit and chain;
  v_tables := array(select table_name from meta.etl_watch);
  call meta.settle_triggers(meta.watches_to_review(v_tables, c_pause), p_sweeps, v_busy);
end $$;
