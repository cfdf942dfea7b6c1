-- +goose Up
create table meta.etl_check (
  check_name text primary key constraint check_name_is_not_blank check (btrim(check_name) <> ''),
  task_code text not null references meta.etl_task_config on delete cascade,
  kind text not null,
  blocking boolean not null,
  severity text not null constraint severity_is_warn_or_fail check (severity in ('warn', 'fail')),
  target text,
  time_column text,
  columns text[],
  min_rows bigint,
  max_rows bigint,
  max_rate numeric not null constraint max_rate_is_a_fraction_below_1 check (max_rate >= 0 and max_rate < 1),
  query text,
  every interval constraint every_is_positive check (every > interval '0'),
  description text,
  enabled boolean not null default true,
  constraint min_rows_is_at_most_max_rows check (min_rows <= max_rows),
  constraint blocking_check_has_the_severity_fail check (not blocking or severity = 'fail'),
  constraint blocking_check_runs_every_time check (not blocking or every is null)
);
create index on meta.etl_check (task_code);
comment on table meta.etl_check is 'One row per check, as etl.register_check declared it. Set enabled to false to leave one out.';

create table meta.etl_check_result (
  result_id bigint generated always as identity primary key,
  check_name text not null references meta.etl_check on delete cascade,
  site_id bigint not null,
  span tstzrange not null,
  status text not null constraint check_status_is_known check (status in ('PASS', 'WARN', 'FAIL')),
  is_open boolean not null,
  failed_rows bigint not null,
  message text,
  sample jsonb,
  run_id bigint,
  request_id bigint,
  checked_at timestamptz not null
);
create index on meta.etl_check_result (check_name, site_id, checked_at);
create index etl_check_result_open on meta.etl_check_result (site_id, check_name) where is_open;
comment on table meta.etl_check_result is 'One row per check and window that it looked at. is_open: a failure that no later look has replaced.';

create table meta.etl_difference (
  difference_id bigint generated always as identity primary key,
  request_id bigint not null references meta.etl_request on delete cascade,
  run_id bigint,
  task_code text not null,
  site_id bigint not null,
  table_name text not null,
  span tstzrange,
  kind text not null constraint difference_is_missing_changed_or_extra check (kind in ('missing', 'changed', 'extra')),
  row_key jsonb,
  stored jsonb,
  expected jsonb,
  was_stale boolean not null default false,
  found_at timestamptz not null default clock_timestamp()
);
create index on meta.etl_difference (request_id, site_id);
comment on table meta.etl_difference is 'One row per row that a verification found missing, changed or extra, and repaired.';
comment on column meta.etl_difference.was_stale is 'The engine knew that this window was behind, so the difference is no sign of damage.';

create table meta.etl_pruned (
  table_name text not null,
  site_id bigint not null,
  before_day date not null,
  primary key (table_name, site_id)
);
comment on table meta.etl_pruned is 'One row per table and site whose old rows were deleted on purpose.';

create table meta.etl_schedule (
  name text primary key constraint schedule_name_is_not_blank check (btrim(name) <> ''),
  cron text,
  every interval constraint every_is_at_least_a_second check (every >= interval '1 second'),
  signal text,
  pipeline text not null references meta.etl_pipeline on delete cascade,
  site_id bigint,
  tasks text[],
  flow text,
  layers text[],
  processing_mode text,
  params jsonb,
  needs_token boolean not null,
  enabled boolean not null default true,
  deployed jsonb
);
comment on table meta.etl_schedule is 'One row per schedule: when it is due, and the arguments of the request that it makes. Set enabled to false to pause one.';
comment on column meta.etl_schedule.deployed is 'What a procedure file last declared. A deploy that declares the same again leaves the row as the DBA has it.';

create table meta.etl_schedule_site (
  name text not null references meta.etl_schedule on delete cascade,
  site_id bigint not null,
  next_at timestamptz,
  last_fired_at timestamptz,
  last_request_id bigint,
  error text,
  primary key (name, site_id)
);
comment on table meta.etl_schedule_site is 'One row per schedule and site: when it is next due, and how it last fired.';

create table meta.etl_signal (
  name text not null references meta.etl_schedule on delete cascade,
  site_id bigint not null,
  signalled_at timestamptz not null default now()
);
create index on meta.etl_signal (name, site_id);
comment on table meta.etl_signal is 'One row per call of etl.signal that a schedule has yet to act on. No unique key, so that no signal is lost.';

create table meta.etl_incident (
  incident_id bigint generated always as identity primary key,
  pipeline text not null,
  site_id bigint not null,
  kind text not null,
  subject text not null,
  task_code text,
  message text not null,
  opened_at timestamptz not null default clock_timestamp(),
  resolved_at timestamptz,
  send_attempts integer not null default 0,
  send_after timestamptz not null default '-infinity',
  sent_at timestamptz
);
create unique index one_open_incident on meta.etl_incident (site_id, pipeline, kind, subject) where resolved_at is null;
create index etl_incident_unsent on meta.etl_incident (opened_at) where sent_at is null;
comment on table meta.etl_incident is 'One row per trouble, from when it began until it ended, however often it showed in between.';

create table meta.etl_access_rule (
  object_name text primary key,
  right_name text constraint right_is_known check (right_name in ('enqueuer', 'reader', 'pay', 'recorder'))
);
comment on table meta.etl_access_rule is 'One row per table, view or routine whose right is declared and not derived. A NULL right keeps it to the owner.';

create table meta.etl_role_right (
  role_id regrole primary key,
  rights text[] not null,
  privileges text[] not null default '{}'
);
comment on table meta.etl_role_right is 'One row per role that etl.set_rights gave rights, with the privileges that were granted for them.';

create table meta.etl_role_site (
  role_id regrole primary key,
  sites int8multirange not null
);
comment on table meta.etl_role_site is 'One row per role that etl.set_sites let read some sites, or all.';
