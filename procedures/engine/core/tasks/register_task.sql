create or replace function etl.register_task(
  code text, pipeline text, layer text, procedure text default null, target text default null, depends_on text[] default '{}',
  grain text default 'day', reach jsonb default '{}', task_group text default null, worker text default 'sql',
  other_targets text[] default '{}', window_days integer default 10, sequential boolean default false, start_at anycompatible default null,
  optional boolean default false, time_limit interval default '1 hour', params jsonb default '{}', aliases text[] default '{}',
  planner text default null, description text default null, max_attempts integer default 4)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
#variable_conflict use_variable
begin
  perform meta.check_name('pipeline', pipeline, array(select p.name from meta.etl_pipeline as p));
  perform meta.check_name('layer', upper(layer), (select f.layers from meta.etl_flow as f where f.name = 'api_full'));
  perform meta.check_name('grain', grain, '{hour,day,week,month,snapshot,keys,source}');
  perform meta.parse_moment(meta.moment_text(start_at), meta.site(pipeline, 0));
  if exists (select from meta.etl_task_config as t where t.task_code = upper(code) and t.pipeline <> pipeline) then
    raise exception 'the task % belongs to another pipeline: choose another code', upper(code) using errcode = 'duplicate_object';
  end if;

  perform meta.declare_row('meta.etl_task_config', jsonb_build_object('task_code', upper(code)), jsonb_build_object(
    'pipeline', pipeline, 'layer', upper(layer), 'grain', grain, 'worker', worker, 'procedure', meta.qualified(procedure), 'planner', planner,
    'targets', array(select meta.qualified(name) from unnest(target || other_targets) as name where name is not null),
    'task_group', upper(task_group), 'aliases', coalesce(aliases, '{}'),
    'depends_on', coalesce(depends_on, '{}'), 'reach', coalesce(reach, '{}'), 'window_days', window_days, 'sequential', sequential,
    'start_at', meta.moment_text(start_at), 'optional', optional, 'time_limit', time_limit, 'max_attempts', max_attempts,
    'params', coalesce(params, '{}'), 'description', description));

  -- A deploy links once, at its end, so that a file may name what a later file declares.
  if current_setting('strata.deploying', true) is distinct from 'on' then
    perform meta.link_tasks();
  end if;
end $$;
comment on function etl.register_task is 'Declares a task, or changes its declaration. A new task or dependency starts with all that the dependency holds stale.';
