-- +goose Up
alter table meta.etl_task_config
  drop constraint kind_is_known,
  add constraint kind_is_known check (kind in ('transform', 'fetch', 'import', 'copy', 'history'));
comment on column meta.etl_task_config.kind is
  'A transform computes its tables from others. A fetch asks a service for its rows, and an import is given files. '
  'A copy and a history read a table as it is now.';

create table meta.etl_copy (
  table_name text primary key,
  table_oid regclass not null,
  kind text not null constraint copy_kind_is_known check (kind in ('copy', 'history')),
  task_code text not null,
  source text not null,
  key_columns text[] not null,
  updated_column text,
  overlap interval,
  piece_rows integer,
  lost_columns text[] not null default '{}',
  filled_to text[],
  filled_count bigint not null default 0,
  updated_to timestamptz,
  read_at timestamptz,
  compared_at timestamptz,
  request_id bigint
);
comment on table meta.etl_copy is
  'One row per copy or history. It outlives its task, so that the table keeps its source''s restrictions, and can be '
  'declared again.';
comment on column meta.etl_copy.source is 'By name, since a foreign table is dropped to be imported again.';
comment on column meta.etl_copy.lost_columns is 'The table''s columns that the source lacked when it was last read.';
comment on column meta.etl_copy.filled_to is 'During a first copy: the key with which its last piece ended.';
comment on column meta.etl_copy.filled_count is 'During a first copy: the rows of its pieces so far.';
comment on column meta.etl_copy.updated_to is
  'The cursor: the latest value of updated_column that was read. A value without a zone is kept as if in UTC.';
comment on column meta.etl_copy.read_at is 'The table shows the source as it was at this time, or later.';
comment on column meta.etl_copy.compared_at is 'When all of the source was last read. NULL if that is due.';
comment on column meta.etl_copy.request_id is 'The request that last brought the table up to date.';
