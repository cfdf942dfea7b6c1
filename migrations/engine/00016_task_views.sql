-- +goose Up
create table meta.etl_task_view (
  task_code text not null references meta.etl_task_config on delete cascade,
  view_name text not null,
  stamp text,
  error text,
  primary key (task_code, view_name)
);
comment on table meta.etl_task_view is 'One row per task and view that its depends_on names, or leads through.';
comment on column meta.etl_task_view.stamp is
  'meta.view_stamp when it was last looked at. With another, the task is stale.';
comment on column meta.etl_task_view.error is 'Why the graph could not be linked after the view had changed.';
