-- Makes dependencies of the undeclared reads that runs have found, and so has what was missed redone. A read that could
-- not be followed is tried again.
create or replace function meta.review_reads()
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_read record;
begin
  if not exists (
    select from meta.etl_lineage
    where state in ('found', 'unfollowed') and (state = 'found' or meta.read_obstacle(task_code, table_name) is null))
  then
    return;
  elsif not meta.try_lock_graph() then
    return;
  end if;
  -- One at a time, since two of them together may make a cycle.
  for v_read in
    update meta.etl_lineage
    set state = case when meta.is_undeclared(task_code, table_name) then 'unfollowed' else 'seen' end
    where state in ('found', 'unfollowed')
    returning *
  loop
    if v_read.state = 'unfollowed' and meta.read_obstacle(v_read.task_code, v_read.table_name) is null then
      perform meta.follow_read(v_read.task_code, v_read.table_name);
    end if;
  end loop;
end $$;
