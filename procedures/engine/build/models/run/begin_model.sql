-- Starts a model's procedure: takes its turn, and books its next run if time alone will call for one.
-- Sites that each have their own rows run side by side. A site's first run goes alone, since until then its rows were
-- the first site's to write.
create or replace function meta.begin_model(p_table_name text, p_site_id bigint)
returns meta.etl_model language plpgsql set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan -- Planning takes longer than running.
as $$
declare
  v_model meta.etl_model := meta.model(p_table_name);
begin
  perform meta.lock_model(p_table_name, p_is_shared => v_model.is_by_site
    and exists (select from meta.etl_cursor where task_code = v_model.task_code and site_id = p_site_id));
  v_model := meta.model(p_table_name); -- as it is after the wait
  if v_model.error is not null then
    raise exception 'the model % no longer fits what it reads: %', p_table_name, v_model.error
      using errcode = 'invalid_object_definition';
  end if;

  if meta.has_distributed() then
    perform meta.prepare_shard(meta.site(v_model.pipeline, null)); -- The nodes get the pipeline's zone, not the site's.
  end if;
  perform etl.mark_unchanged(), etl.report();
  if v_model.reads_clock or v_model.is_read_anew then
    perform meta.book_next_run(v_model, p_site_id);
  end if;
  return v_model;
end $$;
