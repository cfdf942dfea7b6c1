-- +goose Up
alter table meta.etl_task_config add lag interval constraint lag_is_not_negative check (lag >= interval '0');
comment on column meta.etl_task_config.lag is
  'A worker redoes the task unasked when it is stale, at most this often. NULL: only a request does.';

alter table meta.etl_watch add is_declared boolean not null default true;
comment on column meta.etl_watch.is_declared is 'False if only models need it. It is then for them alone, and ends with them.';

create table meta.etl_model (
  table_name text primary key,
  task_code text not null unique,
  pipeline text not null,
  procedure text not null,
  query text not null,
  unique_key text[],
  found_sources text[] not null default '{}',
  -- The rest is derived.
  table_oid regclass,
  columns text[],
  slice_columns text[] not null default '{}',
  is_by_site boolean not null default false,
  is_by_time boolean not null default false,
  reads_clock boolean not null default false,
  is_read_anew boolean not null default false,
  reveals_hidden boolean not null default false,
  objects text[] not null default '{}',
  stamp text,
  meaning text,
  error text,
  held_up_by text,
  fallback text,
  covered_runs bigint[]
);
comment on table meta.etl_model is 'One row per table that is kept equal to a query. See etl.register_model.';
comment on column meta.etl_model.found_sources is 'Tables that only its runs have shown it to read, inside functions.';
comment on column meta.etl_model.slice_columns is 'The columns by whose values it is recomputed in part.';
comment on column meta.etl_model.is_by_time is 'Its rows belong to the days of its time column, and to no others.';
comment on column meta.etl_model.is_read_anew is 'Something that it reads cannot be captured.';
comment on column meta.etl_model.held_up_by is 'Why it could not be derived again yet. Until it is, it does not run.';
comment on column meta.etl_model.reveals_hidden is 'It may show what a column holds that is kept from readers.';
comment on column meta.etl_model.objects is 'The tables, views and functions that its query reaches.';
comment on column meta.etl_model.stamp is 'meta.model_stamp when it was derived. With another, it is derived again.';
comment on column meta.etl_model.meaning is 'A checksum of all that its rows depend on besides data. With another, it is stale.';
comment on column meta.etl_model.error is 'Why it could not be derived again.';
comment on column meta.etl_model.fallback is 'The error that last made a run give up its slices, and compute the whole.';
comment on column meta.etl_model.covered_runs is
  'Other sites'' runs that were waiting when it last began to be computed whole, if it is not by site.';

create table meta.etl_model_source (
  model text not null references meta.etl_model on delete cascade,
  source text not null,
  is_captured boolean not null,
  is_within_site boolean not null,
  slice_column text,
  columns text[],
  explanation text not null,
  wanted_indexes text[] not null,
  primary key (model, source)
);
create index on meta.etl_model_source (source);
comment on table meta.etl_model_source is 'One row per model and table that it reads, with how changes to that are traced.';
comment on column meta.etl_model_source.is_within_site is 'A row of it bears only on the model''s rows of the same site_id.';
comment on column meta.etl_model_source.slice_column is 'The model''s column by which they are traced. NULL: they are not.';
comment on column meta.etl_model_source.columns is 'The source''s columns that this takes.';
comment on column meta.etl_model_source.wanted_indexes is 'The source''s columns by which slices look up its rows.';

create table meta.etl_old_restriction (table_oid regclass not null, site_id bigint, right_name text not null);
comment on table meta.etl_old_restriction is
  'Rights that a table takes for rows that stem from a model''s earlier query. No unique key, so that runs never wait.';

create type meta.model_column as (name text, type text, collation_name text, slice_type text);
comment on type meta.model_column is 'A column of a query. slice_type is the type of its values as slices; NULL if it is unfit.';

create type meta.model_query as (
  sql text, columns meta.model_column[], tables text[], hidden_tables text[], objects text[],
  reads_clock boolean, is_opaque boolean, outside_call text, reveals_hidden boolean, meaning text);
comment on type meta.model_query is 'What meta.read_query finds out about a model''s query.';

create type meta.model_trace as (
  slice_column text, source text, expressions text[], columns text[], is_null_safe boolean,
  path text[], path_columns text[], sql_before text, sql_after text, is_by_time boolean);
comment on type meta.model_trace is 'A proven way from a changed row of a source to the slices of a model that it bears on.';
