-- meta.lock_graph for a review, which all of a pipeline's requests wait for. It gives up if the holder has left its
-- transaction open. What was to be reviewed then stays in the status, and is reviewed for a later request.
create or replace function meta.try_lock_graph()
returns boolean language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  perform meta.hold_off_deploys();
  while not pg_try_advisory_xact_lock(meta.graph_key()) loop
    perform pg_stat_clear_snapshot();
    if exists (
      select from meta.advisory_locks as l join pg_stat_activity as a using (pid)
      where l.granted and l.key = meta.graph_key()
        and a.state like 'idle in transaction%' and a.state_change < clock_timestamp() - interval '1 second')
    then
      return false;
    end if;
    perform pg_sleep(0.02);
  end loop;
  return true;
end $$;
