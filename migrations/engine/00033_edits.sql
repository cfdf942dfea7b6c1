-- +goose Up
delete from meta.etl_hook where event <> 'tick';
alter table meta.etl_hook drop constraint hook_event_is_known, add constraint hook_event_is_known check (event = 'tick');
comment on table meta.etl_hook is 'One row per function that a resident worker calls each second, with the time.';

-- It has no foreign key, which would have an open transaction that made an edit hold up a deploy.
create table meta.etl_edit (
  edit_id bigint generated always as identity primary key,
  table_name text not null,
  task_code text not null,
  site_id bigint not null,
  is_deletion boolean not null,
  edited_by text not null default session_user,
  edited_at timestamptz not null default now(),
  request_id bigint
);
create index on meta.etl_edit (task_code, site_id, edited_at);
comment on table meta.etl_edit is
  'One row per write to a task''s table outside a run, and task and site that has to be verified because of it.';
comment on column meta.etl_edit.edited_at is 'When the transaction began.';
comment on column meta.etl_edit.request_id is 'The last request that set out to verify it.';

alter table meta.etl_table add parts oid[], add trigger_version text, add column_versions text;
comment on column meta.etl_table.parts is 'A task''s table and its partitions, when they were last given their triggers.';
comment on column meta.etl_table.trigger_version is 'What meta.edit_trigger_version gave at that time.';
comment on column meta.etl_table.column_versions is 'What meta.column_versions gave when file_node was noted.';

create table meta.etl_orphans (
  table_name text not null,
  site_id bigint not null,
  primary key (table_name, site_id)
);
comment on table meta.etl_orphans is
  'One row per table of several tasks and site at which it has rows of a task that no longer fills it.';

alter table meta.etl_cursor add overridden tstzmultirange not null default '{}';
create index etl_cursor_overridden on meta.etl_cursor (task_code) where overridden <> '{}';
comment on column meta.etl_cursor.overridden is 'The part of kept that one request''s params computed.';

create table meta.etl_step (
  worker text primary key,
  version integer not null
);
comment on table meta.etl_step is 'One row per step in Go, with the version that is in force. With no row, that is 1.';
