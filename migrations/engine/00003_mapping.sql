-- +goose Up
create table meta.etl_mapping (
  task_code text primary key references meta.etl_task_config on delete cascade,
  entity text not null,
  target text not null,
  kind text not null constraint kind_is_fact_or_dimension check (kind in ('fact', 'dimension')),
  key_column text not null,
  dated_by text,
  link text,
  rows_from text,
  constraint only_facts_have_days_and_lines check (kind = 'fact' or (dated_by is null and rows_from is null))
);
comment on table meta.etl_mapping is 'One row per table that is loaded from an ODS entity. See etl.register_mapping.';

create table meta.etl_field (
  task_code text not null references meta.etl_mapping on delete cascade,
  column_name text not null,
  api_field text not null constraint api_field_is_named check (btrim(api_field) <> ''),
  reader text not null,
  need text not null default 'optional' constraint need_is_value_presence_or_optional check (need in ('value', 'presence', 'optional')),
  declared jsonb not null default '{}',
  primary key (task_code, column_name)
);
comment on table meta.etl_field is 'One row per mapped column. An edit survives deploys and makes the task stale.';
comment on column meta.etl_field.api_field is 'The record''s field, in any letter case. With several, separated by commas, the first that is present. @key is the record''s key.';
comment on column meta.etl_field.reader is 'A function of (text) or (text, time zone text) that gives the column''s value, or raises.';
comment on column meta.etl_field.need is 'value: a record is rejected unless this reads as a value; presence: unless the field is there, even blank; optional: never for its absence.';
comment on column meta.etl_field.declared is 'What etl.register_mapping last declared; empty for a row added by hand.';
