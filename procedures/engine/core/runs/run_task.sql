create or replace function etl.run_task(
  task_code text, site_id bigint default 0, window_start anycompatible default null,
  window_end anycompatible default null)
returns bigint language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_task meta.etl_task_config := meta.task(task_code);
  v_site meta.etl_site := meta.site(v_task.pipeline, site_id);
  v_span tstzrange := '(,)';
  v_run_id bigint;
begin
  if v_task.procedure is null then
    raise exception 'the task % has no procedure, so only a worker can run it', v_task.task_code
      using errcode = 'invalid_parameter_value';
  end if;
  if v_task.is_windowed then
    v_span := meta.parse_window(meta.moment_text(window_start), meta.moment_text(window_end), v_site);
    if lower_inf(v_span) or upper_inf(v_span) then
      raise exception 'the task % has the grain %, so it needs window_start and window_end',
        v_task.task_code, v_task.grain
        using errcode = 'invalid_parameter_value';
    end if;
    v_span := range_merge(meta.widen(tstzmultirange(v_span), v_task.grain, v_site));
  end if;
  perform meta.hold_off_deploys();
  perform meta.review_code(p_tries_again => false);
  perform meta.take_turn(v_task.pipeline, array[v_site.site_id], null);
  insert into meta.etl_run (task_code, site_id, span) values (v_task.task_code, v_site.site_id, v_span)
  returning run_id into v_run_id;
  perform meta.compute_here(v_run_id);
  perform meta.finish_run();
  return v_run_id;
end $$;
comment on function etl.run_task is
  'Runs one window of a task''s procedure in the caller''s transaction, and returns the run id. The site''s workers '
  'wait until that ends.';
