create or replace function etl.register_task(
  code text, pipeline text, layer text, procedure text default null, target text default null,
  depends_on text[] default '{}', grain text default 'day', reach jsonb default '{}', task_group text default null,
  worker text default 'sql', other_targets text[] default '{}', window_days integer default 10,
  sequential boolean default false, start_at anycompatible default null, optional boolean default false,
  time_limit interval default '1 hour', params jsonb default '{}', aliases text[] default '{}',
  planner text default null, description text default null, max_attempts integer default 4,
  kind text default 'transform', time_column text default null, lag interval default null)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
#variable_conflict use_variable
declare
  v_code text := upper(code);
  v_with_short_reach meta.etl_task_config := (
    select t from meta.etl_task_config as t join meta.etl_short_reach using (task_code) where task_code = v_code);
  v_target regclass := to_regclass(meta.qualified(target));
begin
  perform meta.check_name('pipeline', pipeline, array(select p.name from meta.etl_pipeline as p));
  perform meta.check_name('layer', upper(layer), array(select l.layer from meta.layers as l));
  perform meta.check_name('kind of task', kind, '{transform,fetch,import,copy,history}');
  perform meta.check_name('grain', grain, '{hour,day,week,month,snapshot,keys}');
  perform meta.parse_moment(meta.moment_text(start_at), meta.site(pipeline, 0));
  if exists (select from meta.etl_task_config as t where t.task_code = v_code and t.pipeline <> pipeline) then
    raise exception 'the task % belongs to another pipeline: choose another code', v_code
      using errcode = 'duplicate_object';
  elsif time_column is not null and v_target is null then
    raise exception 'the task % has a time_column, so it needs a target that exists', v_code
      using errcode = 'undefined_table';
  elsif lag is not null and kind <> 'transform' then
    raise exception 'only a transform can follow changes: schedule % instead', v_code
      using errcode = 'invalid_parameter_value';
  end if;

  perform meta.declare_row('meta.etl_task_config', jsonb_build_object('task_code', v_code), to_jsonb(declaration))
  from (
    select pipeline as pipeline, upper(layer) as layer, kind as kind,
      case kind when 'transform' then grain else 'none' end as grain,
      worker as worker, meta.qualified(procedure) as procedure, planner as planner,
      array(select meta.qualified(name) from unnest(target || other_targets) as name where name is not null) as targets,
      upper(task_group) as task_group, coalesce(aliases, '{}') as aliases,
      coalesce(depends_on, '{}') as depends_on, coalesce(reach, '{}') as reach,
      window_days as window_days, sequential as sequential, meta.moment_text(start_at) as start_at,
      optional as optional, time_limit as time_limit, max_attempts as max_attempts,
      coalesce(params, '{}') as params, description as description, lag as lag
  ) as declaration;
  perform meta.review_short_reach(v_with_short_reach, sequential) where v_with_short_reach.task_code is not null;
  perform meta.declare_time_column(v_target, v_code, time_column) where v_target is not null;

  -- A fetch stays when its endpoint leaves the files, as the endpoint does.
  perform meta.note_declaration('task', v_code) where kind <> 'fetch';
  perform meta.apply_declarations(v_code);
end $$;
comment on function etl.register_task is
  'Declares a task, or changes its declaration. A new task or dependency starts stale wherever the dependency has '
  'data.';
