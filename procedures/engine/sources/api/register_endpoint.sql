create or replace function etl.register_endpoint(
  source text,
  entity text,
  path text default null,
  list_path text default '',
  task_code text default null,
  key_field text default 'id',
  time_field text default null,
  start_param text default null,
  end_param text default null,
  deletes text default 'none',
  params jsonb default '{}',
  method text default null,
  paging text default null,
  record_path text default null,
  children_key text default null,
  delete_field text default null,
  site_field text default null,
  kind text default 'list',
  parent_entity text default null,
  key_param text default null,
  file_labels text[] default '{}',
  aliases text[] default '{}',
  optional boolean default false,
  description text default null,
  cursor_path text default null,
  more_path text default null,
  total_path text default null,
  empty_statuses integer[] default null
) returns void
language plpgsql
set search_path = pg_catalog, pg_temp
as $$
#variable_conflict use_variable
declare
  v_pipeline text := (select s.pipeline from meta.etl_source s where s.source = source);
  v_parent_task text := (select e.task_code from meta.etl_endpoint e where e.entity = parent_entity);
  v_task text := case when kind = 'embedded' then v_parent_task else upper(coalesce(task_code, 'ods_' || entity)) end;
  v_was meta.etl_endpoint := (select e from meta.etl_endpoint e where e.entity = entity);
begin
  if v_pipeline is null then
    raise exception 'unknown source "%"; the sources are: %', source,
      coalesce((select string_agg(s.source, ', ' order by s.source) from meta.etl_source s), 'none')
      using errcode = 'invalid_parameter_value', hint = 'Call etl.register_source first.';
  elsif not exists (select from meta.etl_pipeline p where p.name = v_pipeline) then
    perform meta.check_name('pipeline', v_pipeline, array(select p.name from meta.etl_pipeline p));
  elsif parent_entity is not null and v_parent_task is null then
    raise exception 'unknown parent entity "%" of %', parent_entity, entity
      using errcode = 'invalid_parameter_value', hint = 'Register the parent''s endpoint first.';
  elsif v_was.source <> source then
    raise exception 'entity % already belongs to source %', entity, v_was.source
      using errcode = 'duplicate_object', hint = 'Choose another entity name.';
  end if;

  perform meta.declare_row('meta.etl_endpoint', jsonb_build_object('entity', entity), to_jsonb(declaration))
  from (
    select v_task as task_code, source, kind, regexp_replace(path, '^(?!/|https?://)', '/') as path,
      upper(method) as method,
      paging, params, list_path, record_path, children_key, key_field, time_field, start_param, end_param,
      deletes, delete_field, site_field,
      parent_entity, key_param, file_labels, cursor_path, more_path, total_path, empty_statuses
  ) declaration;

  if v_was.entity is null or to_regclass(format('ods.%I', entity)) is null then
    perform meta.create_ods_tables(entity, description);
  end if;
  perform meta.add_current_views();

  if kind <> 'embedded' then
    perform etl.register_task(
      code => v_task, pipeline => v_pipeline, layer => 'ODS', procedure => null, target => 'ods.' || entity,
      depends_on => array_remove(array[v_parent_task], null), kind => 'fetch', worker => 'fetch',
      planner => 'meta.plan_fetch', optional => optional, aliases => aliases, description => description);
  end if;
  perform meta.distribute_tables();
end $$;

comment on function etl.register_endpoint is
  'Declares one entity of an API: creates ods.<entity>, ods.<entity>_current and the task that fetches it.';
