-- +goose Up
alter table meta.etl_table add column_types text[];
comment on column meta.etl_table.column_types is 'meta.column_types of a task''s table when a request last looked.';

create table meta.etl_other_time (
  task_code text not null references meta.etl_task_config on delete cascade,
  table_name text not null,
  time_column text not null,
  primary key (task_code, table_name, time_column)
);
comment on table meta.etl_other_time is
  'One row per task and column of a table by which it picks its rows, though changes are not reported by it.';
