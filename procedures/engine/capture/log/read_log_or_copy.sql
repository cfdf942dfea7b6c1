-- Reads a watched table's log for a request. If a transaction that was left open is reading it, its marks are copied
-- and its entries left, so that the sites of which that transaction knows nothing go on.
create or replace function meta.read_log_or_copy(p_table_name text)
returns void language plpgsql set search_path = pg_catalog, pg_temp
set lock_timeout = 0 -- Named here, so that the changes below end with the call.
as $$
begin
  if not meta.lock_watch(p_table_name, p_waits => false) then
    begin
      set local lock_timeout = '2s';
      perform meta.lock_watch(p_table_name);
      set local lock_timeout = 0;
    exception when lock_not_available then
      perform meta.add_marks(array(
        select m from meta.pending_marks() as m
        where m.task_code in (select task_code from meta.watch_readers where table_name = p_table_name)), now());
      return;
    end;
  end if;
  perform meta.read_log(p_table_name, 'request');
end $$;
