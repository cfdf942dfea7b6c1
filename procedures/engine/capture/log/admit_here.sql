-- meta.admit_requests for a request that is worked in the caller's transaction. It installs no trigger, whose lock
-- would last as long; it redoes all that a table feeds where a worker would. A dry run, which will be rolled back,
-- leaves the log to others and only copies its marks.
create or replace function meta.admit_here(p_request_id bigint, p_is_dry_run boolean default false)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_pipeline text := (meta.request(p_request_id)).pipeline;
  v_tables text[];
begin
  perform meta.review_models(v_pipeline), meta.review_code(p_tries_again => true), meta.review_tables();
  v_tables := meta.tables_watched_by(v_pipeline);
  if p_is_dry_run then
    perform meta.add_marks(array(select m from meta.pending_marks() as m), now());
  else
    perform meta.review_watch(name) from unnest(meta.watches_to_review(v_tables)) as name;
    insert into meta.etl_change (table_name)
    select table_name from meta.etl_watch
    where table_name = any (v_tables) and is_active and not has_triggers
      and exists (select from meta.missing_triggers(table_name) where is_allowed);
    perform meta.read_log(name, 'request') from unnest(meta.logged_tables(v_tables)) as name;
  end if;
  perform meta.note_admitted(array[p_request_id]);
  perform meta.take_turn(v_pipeline,
    array(select site_id from meta.etl_request_site where request_id = p_request_id), p_request_id);
end $$;
