-- Turns the entries of a watched table's log into marks, and deletes them. p_how is one of:
--   request     All that is committed, after waiting for whoever else is reading it.
--   background  The same, unless someone is. No mark is repeated, since no request may come soon.
--   own         Only what this transaction wrote. Nobody else sees that, so it needs no lock.
create or replace function meta.read_log(p_table_name text, p_how text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_own xid8 := case p_how when 'own' then pg_current_xact_id() end;
  v_batch record;
  v_entries meta.etl_change[];
begin
  if p_how <> 'own' and not meta.lock_watch(p_table_name, p_waits => p_how = 'request') then
    return;
  end if;
  perform meta.condense_log(p_table_name, v_own);
  loop
    v_batch := meta.next_entries(p_table_name, v_own);
    exit when v_batch.places = '{}';
    v_entries := meta.take_entries(v_batch.places);
    -- The marks then lack the days that were never built. meta.shape_changes makes up for that later.
    if not meta.is_readable(p_table_name) then
      update meta.etl_watch set shape = shape || '{"was_unreadable": true}'
      where table_name = p_table_name and not shape ? 'was_unreadable';
    end if;

    perform meta.add_marks(array(select m from meta.marks_of_changes(p_table_name, v_entries) as m),
      (select min(logged_at) from unnest(v_entries)), p_how = 'background');
    exit when v_batch.is_all;
  end loop;
end $$;
