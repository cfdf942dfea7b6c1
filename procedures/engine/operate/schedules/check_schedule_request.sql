-- Refuses a schedule whose request etl.enqueue would refuse, and returns it with its pipeline filled in.
create or replace function meta.check_schedule_request(p_schedule meta.etl_schedule)
returns meta.etl_schedule language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_new meta.etl_schedule := p_schedule;
  v_params jsonb;
  v_tasks text[];
begin
  v_new.pipeline := meta.choose_pipeline(v_new.pipeline, v_new.tasks, v_new.site_id);
  v_params := meta.check_params(v_new.pipeline, coalesce(v_new.params, '{}'));
  v_tasks := meta.choose_tasks(v_new.pipeline, v_new.tasks, v_new.flow, v_new.layers, v_params);
  perform meta.choose_for_mode(v_new.pipeline, v_tasks, coalesce(v_new.processing_mode, 'increment_only'), v_params);
  perform meta.check_name('data source of a schedule', coalesce(v_new.params ->> 'data_source', 'hybrid'), '{hybrid}');
  perform meta.check_site(v_new.pipeline, v_new.site_id);
  return v_new;
exception when invalid_parameter_value then
  -- A deploy tries the file again after the others, one of which may declare what is missing.
  raise exception '%', sqlerrm
    using errcode = case when meta.is_deploying() then 'undefined_object' else 'invalid_parameter_value' end;
end $$;
