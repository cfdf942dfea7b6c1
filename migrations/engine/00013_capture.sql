-- +goose Up
alter table meta.etl_watch
  add key_column text,
  add parent text,
  add link_columns text[],
  add parent_columns text[],
  add is_active boolean not null default true,
  add shape jsonb,
  add has_triggers boolean not null default false,
  add tried_at timestamptz not null default '-infinity';
comment on column meta.etl_watch.key_column is 'The column whose changed values the readers get as keys.';
comment on column meta.etl_watch.parent is
  'The watched table from which a row takes its time: from the row whose parent_columns equal its link_columns.';
comment on column meta.etl_watch.is_active is 'False after etl.unwatch, for as long as tasks still name the table.';
comment on column meta.etl_watch.shape is 'meta.table_shape, as of when its changes were last logged.';
comment on column meta.etl_watch.has_triggers is 'With that shape, it lacked none of its triggers.';
comment on column meta.etl_watch.tried_at is 'When an attempt to give it triggers last found the table busy.';

alter table meta.etl_request_site add is_admitted boolean not null default false;
comment on column meta.etl_request_site.is_admitted is
  'The changes that were logged before the request was made have become marks, so it may be planned.';
