create or replace view etl.tasks as
select task_code, pipeline, layer, enabled, description from meta.etl_task_config;
comment on view etl.tasks is 'One row per declared task.';
