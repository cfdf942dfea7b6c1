-- The marks, of one task or of all, that the log and the watched tables' shapes stand for until a worker reads them.
-- It has the owner's rights, so that a role may read etl.stale.
create or replace function meta.pending_marks(p_task_code text default null)
returns setof meta.etl_mark language plpgsql stable security definer set search_path = pg_catalog, pg_temp
rows 10 -- With the default of 1000, the views that call it would be compiled, which takes seconds.
as $$
declare
  v_logged text[] := meta.logged_tables(array(select table_name from meta.etl_watch));
  v_wanted text[];
  v_watch meta.etl_watch;
  v_batch record;
  v_entries meta.etl_change[];
  v_since timestamptz;
  v_mark meta.etl_mark;
begin
  if p_task_code is not null then
    v_wanted := array(select table_name from meta.watch_readers where task_code = p_task_code);
  end if;
  -- Most tables have not changed, or have no reader, and are passed over before any query is planned for them.
  for v_watch in
    select * from meta.etl_watch
    where is_active and (v_wanted is null or table_name = any (v_wanted))
      and table_name in (
        select source from meta.etl_dependency
        union all select source from meta.etl_model_source
        union all select parent from meta.etl_watch)
      and (table_name = any (v_logged) or shape <> meta.table_shape(table_name))
  loop
    select * into v_batch from meta.next_entries(v_watch.table_name) where v_watch.table_name = any (v_logged);
    v_entries := meta.entries_at(v_batch.places)
      || array(select e from meta.shape_changes(v_watch, meta.table_shape(v_watch.table_name)) as e);
    continue when cardinality(v_entries) = 0;
    v_since := (select min(logged_at) from unnest(v_entries));

    -- A log that is too long to read at once stands for all that is built.
    for v_mark in
      select * from meta.marks_of_changes(v_watch.table_name, v_entries)
      union all
      select m.* from unnest(meta.watched_sites(v_watch.table_name)) as s,
        meta.marks_of_span(v_watch.table_name, s, '{(,)}', null, true) as m
      where not v_batch.is_all
    loop
      continue when v_mark.task_code <> p_task_code;
      v_mark.marked_at := v_since;
      return next v_mark;
    end loop;
  end loop;
end $$;
