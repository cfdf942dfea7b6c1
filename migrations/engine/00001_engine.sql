-- +goose Up
create schema if not exists meta;
create schema if not exists etl;
create schema if not exists ods;
create schema if not exists dwd;
create schema if not exists dws;
create schema if not exists ads;

create table meta.etl_gate ();
comment on table meta.etl_gate is 'No rows. Every window locks it shared and a deploy locks it exclusively, so no window mixes two versions.';

create table meta.etl_setting (
  name text primary key,
  value integer not null constraint setting_is_positive check (value > 0),
  description text not null
);
comment on table meta.etl_setting is 'One row per limit that holds across all workers. Update a value to change it.';
insert into meta.etl_setting values
  ('max_running_windows', 10, 'Windows that may run at once'),
  ('max_running_per_source', 6, 'Fetches from one source that may run at once'),
  ('history_days', 180, 'Days for which finished requests and their runs are kept'),
  ('max_windows_per_task', 20000, 'Windows that one request may plan for one task and site');

create table meta.etl_hook (
  event text not null constraint hook_event_is_known check (event in ('before_finish', 'run_failed', 'request_closed', 'tick')),
  routine text not null,
  primary key (event, routine)
);
comment on table meta.etl_hook is 'One row per function that the engine calls at an event, with the run, the request, or (tick) the time.';

create table meta.etl_flow (
  name text primary key,
  layers text[] not null
);
comment on table meta.etl_flow is 'One row per named set of layers that a request can ask for.';
insert into meta.etl_flow values
  ('api_ods', '{STG,ODS}'),
  ('api_ods_dwd', '{STG,ODS,DIM,DWD}'),
  ('api_full', '{STG,ODS,DIM,DWD,DWS,DM,INDEX,ADS}'),
  ('ods_dwd', '{DIM,DWD}'),
  ('dwd_dws', '{DWS,DM}'),
  ('dwd_dws_index', '{DWS,DM,INDEX,ADS}'),
  ('dwd_index', '{INDEX}');

create table meta.etl_parameter (
  name text primary key,
  kind text not null,
  description text not null
);
comment on table meta.etl_parameter is 'One row per param that any request may carry. kind is boolean, count, clock, text, or the allowed values between bars.';

create table meta.etl_pipeline (
  name text primary key constraint pipeline_name_is_plain check (name ~ '^[a-z][a-z0-9_-]*$'),
  time_zone text not null,
  day_start time not null,
  has_sites boolean not null default false,
  declared jsonb,
  is_distributed boolean not null default false,
  position integer generated always as identity
);
comment on table meta.etl_pipeline is 'One row per pipeline, with its calendar.';

create table meta.etl_site (
  pipeline text not null references meta.etl_pipeline on delete cascade,
  site_id bigint not null constraint site_id_is_not_negative check (site_id >= 0),
  time_zone text,
  day_start time,
  tenant_id bigint,
  primary key (pipeline, site_id)
);
comment on table meta.etl_site is 'One row per site of a pipeline; a NULL zone or day start is the pipeline''s. Planning holds this row''s lock.';

create table meta.etl_task_config (
  task_code text primary key constraint task_code_is_upper_case check (task_code ~ '^[A-Z][A-Z0-9_]*$'),
  pipeline text not null references meta.etl_pipeline,
  layer text not null constraint layer_is_known check (layer in ('STG', 'ODS', 'DIM', 'DWD', 'DWS', 'DM', 'INDEX', 'ADS')),
  grain text not null constraint grain_is_known check (grain in ('hour', 'day', 'week', 'month', 'snapshot', 'keys', 'source')),
  worker text not null,
  procedure text,
  planner text,
  targets text[] not null,
  task_group text,
  aliases text[] not null,
  depends_on text[] not null,
  reach jsonb not null,
  window_days integer not null constraint window_days_is_positive check (window_days > 0),
  sequential boolean not null,
  start_at text,
  optional boolean not null,
  time_limit interval not null constraint time_limit_is_positive check (time_limit > interval '0'),
  max_attempts integer not null constraint max_attempts_is_sane check (max_attempts between 1 and 25),
  params jsonb not null,
  description text,
  enabled boolean not null default true,
  registered_at timestamptz not null default now(),
  declared jsonb,
  linked_as text,
  is_windowed boolean generated always as (grain in ('hour', 'day', 'week', 'month')) stored,
  constraint sql_task_has_a_procedure check (worker <> 'sql' or procedure is not null)
);
comment on table meta.etl_task_config is 'One row per task, as etl.register_task declared it. Edits, such as to enabled or time_limit, survive a deploy.';
comment on column meta.etl_task_config.linked_as is 'What of the declaration shapes the results, as last linked. A change makes them stale.';

create table meta.etl_dependency (
  task_code text not null references meta.etl_task_config on delete cascade,
  source text not null,
  reach_days integer not null constraint reach_is_forward check (reach_days >= 0),
  reach_function text,
  primary key (task_code, source)
);
create index on meta.etl_dependency (source);
comment on table meta.etl_dependency is 'One row per task and the task or watched table that it reads, with groups expanded.';

create table meta.etl_watch (
  table_name text primary key,
  site_column text,
  time_column text,
  time_type regtype,
  end_column text
);
comment on table meta.etl_watch is 'One row per table whose changes mark the tasks that read it.';

create table meta.etl_mark (
  mark_id bigint generated always as identity,
  task_code text not null,
  site_id bigint not null,
  span tstzmultirange,
  keys text[],
  only_built boolean not null default false,
  reach_function text,
  is_rebuild boolean not null default false,
  due_at timestamptz not null default '-infinity',
  marked_at timestamptz not null default now()
) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 1000);
alter table meta.etl_mark alter keys set storage external;
create index on meta.etl_mark (site_id, task_code);
comment on table meta.etl_mark is 'One row per piece of stale work. No unique key, so that writers never wait and no mark is lost. Only planning deletes.';

create table meta.etl_request (
  request_id bigint generated always as identity primary key,
  pipeline text not null,
  site_id bigint,
  tasks text[] not null,
  flow text,
  window_start timestamptz,
  window_end timestamptz,
  processing_mode text not null,
  params jsonb not null,
  priority smallint not null,
  queue text,
  has_inputs boolean not null default false,
  outcome text constraint outcome_is_known check (outcome in ('succeeded', 'failed', 'cancelled')),
  requested_by text not null default session_user,
  created_at timestamptz not null default clock_timestamp(),
  finished_at timestamptz
);
create index on meta.etl_request (finished_at);
comment on table meta.etl_request is 'One row per strata run or etl.enqueue. queue names the command that holds its files or token.';

create table meta.etl_request_site (
  request_id bigint not null references meta.etl_request on delete cascade,
  pipeline text not null,
  site_id bigint not null,
  span tstzrange not null,
  waiting text[] not null,
  started jsonb not null default '{}',
  is_new boolean not null default true,
  primary key (request_id, site_id)
) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 1000);
create index on meta.etl_request_site (site_id, pipeline);
comment on table meta.etl_request_site is 'One row per request and site with work left: the tasks not yet planned, and for each planned one the last run that it waits for.';
comment on column meta.etl_request_site.is_new is 'waiting has tasks that planning has not looked at.';

create table meta.etl_run (
  run_id bigint generated always as identity primary key,
  request_id bigint references meta.etl_request on delete cascade,
  task_code text not null,
  site_id bigint not null,
  span tstzrange not null default '(,)',
  window_start timestamptz generated always as (lower(span)) stored,
  window_end timestamptz generated always as (upper(span)) stored,
  keys text[],
  input jsonb,
  origin timestamptz,
  rebuilds tstzmultirange,
  is_trial boolean not null default false,
  status text not null default 'QUEUED' constraint run_status_is_known check (status in ('QUEUED', 'RUNNING', 'SUCC', 'PARTIAL', 'FAIL', 'SKIP')),
  is_problem boolean not null default false,
  priority smallint not null default 2,
  queue text,
  job_id bigint,
  worker_id text,
  attempts integer not null default 0,
  failures integer not null default 0,
  changed tstzmultirange,
  fetched_count bigint,
  loaded_count bigint,
  updated_count bigint,
  skipped_count bigint,
  error_count bigint,
  deleted_count bigint,
  error text,
  procedure_version text,
  created_at timestamptz not null default clock_timestamp(),
  started_at timestamptz,
  finished_at timestamptz
) with (autovacuum_vacuum_scale_factor = 0.01, autovacuum_vacuum_threshold = 2000);
alter table meta.etl_run alter keys set storage external;
create index etl_run_of_request on meta.etl_run (request_id);
create index etl_run_unfinished on meta.etl_run (site_id, task_code, run_id) where finished_at is null;
create index etl_run_held on meta.etl_run (site_id, task_code) where finished_at is null and job_id is null;
create index etl_run_running on meta.etl_run (queue) where status = 'RUNNING';
create index etl_run_problem on meta.etl_run (request_id, site_id) where is_problem;
comment on table meta.etl_run is 'One row per task and window. An unfinished run stands for the marks that it replaced, and gives them back unless it succeeds.';
comment on column meta.etl_run.origin is 'Where the cursor starts, if this is the first window of its task to succeed.';
comment on column meta.etl_run.rebuilds is 'Set on a rebuild: the spans to compute after emptying the targets.';
comment on column meta.etl_run.is_trial is 'The run verifies a window that is not stale. It stands for no mark, and its rows are kept only if they differ.';
comment on column meta.etl_run.is_problem is 'The run fails its request and holds back what reads its window.';
comment on column meta.etl_run.queue is 'The queue of a fetch''s source.';
comment on column meta.etl_run.changed is 'The spans that the run reported as changed; NULL if it made no report.';

create type meta.planned_window as (span tstzrange, keys text[], input jsonb, priority smallint, queue text, origin timestamptz);

create table meta.etl_cursor (
  task_code text not null references meta.etl_task_config on delete cascade,
  site_id bigint not null,
  last_start timestamptz,
  last_end timestamptz,
  covered tstzmultirange not null,
  last_run_id bigint,
  updated_at timestamptz not null,
  primary key (task_code, site_id)
) with (fillfactor = 50);
comment on table meta.etl_cursor is 'One row per task and site that has succeeded: all that it has covered, and the gapless stretch from last_start to last_end.';

create table meta.etl_worker (
  worker_id text primary key,
  queues text[] not null,
  job_ids bigint[] not null,
  started_at timestamptz not null default clock_timestamp(),
  seen_at timestamptz not null
) with (fillfactor = 20);
comment on table meta.etl_worker is 'One row per process that works the queue, renewed every second.';
