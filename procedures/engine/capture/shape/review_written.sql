-- Reviews the watched tables that a run has written, if they have another shape, as when it added a partition. Its own
-- request then redoes their readers. The caller holds the site's lock, so a watch that is busy is left to the next.
create or replace function meta.review_written(p_table_names text[])
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_name text;
begin
  foreach v_name in array meta.watches_to_review(p_table_names, p_pause => null) loop
    continue when not meta.lock_watch(v_name, p_waits => false);
    perform meta.review_watch(v_name);
    perform meta.read_log(v_name, 'own');
  end loop;
end $$;
