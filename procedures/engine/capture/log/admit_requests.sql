-- Lets a pipeline's new requests be planned, once all that was committed before them has become marks. Each step is a
-- transaction of its own, so that no lock on a table or on a log is held while another is waited for.
-- It has no search_path setting, which would forbid its commits.
create or replace procedure meta.admit_requests(p_pipeline text)
language plpgsql as $$
declare
  v_request_ids bigint[] := array(
    select request_id from meta.etl_request_site where pipeline = p_pipeline and not is_admitted
    union
    select request_id from meta.etl_request_scope where pipeline = p_pipeline);
  v_tables text[];
  v_changed text[];
  v_table text;
  v_busy integer;
begin
  call meta.use_read_committed();
  if v_request_ids = '{}' then
    return;
  end if;
  perform meta.review_models(p_pipeline) where exists (select from meta.etl_model where pipeline = p_pipeline);
  perform meta.review_code(p_tries_again => true), meta.review_reads(), meta.review_tables(p_may_lock => true);
  perform meta.try_review_rights();
  commit and chain;
  v_tables := meta.tables_watched_by(p_pipeline);

  if v_tables <> '{}' then
    v_changed := meta.watches_to_review(v_tables);
    if v_changed <> '{}' then
      call meta.settle_triggers(v_changed, false, v_busy);
    end if;
    foreach v_table in array meta.logged_tables(v_tables) loop
      set local synchronous_commit = off; -- If this is lost, the log has its entries again.
      perform meta.read_log_or_copy(v_table);
      commit and chain;
    end loop;
  end if;

  set local synchronous_commit = off;
  perform meta.note_admitted(v_request_ids);
end $$;
