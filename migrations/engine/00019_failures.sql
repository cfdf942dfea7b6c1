-- +goose Up
alter table meta.etl_request add start_text text, add end_text text;
comment on column meta.etl_request.start_text is 'The window''s start as it was given. Each site reads it by its calendar.';
comment on column meta.etl_request.end_text is 'The window''s end as it was given.';

create table meta.etl_failure (
  task_code text not null references meta.etl_task_config on delete cascade,
  site_id bigint not null,
  kind text not null constraint kind_is_failure_or_rejected check (kind in ('failure', 'rejected')),
  span tstzmultirange,
  subject text not null,
  run_id bigint not null,
  error text,
  rejected_count bigint,
  failed_at timestamptz not null default clock_timestamp()
);
alter table meta.etl_failure replica identity full;
create index on meta.etl_failure (site_id, task_code);
comment on table meta.etl_failure is
  'One row per run that failed, or that rejected every record, until later runs have made up for all of it.';
comment on column meta.etl_failure.span is 'What is left of its window. NULL: it had none, or only verified one.';
comment on column meta.etl_failure.subject is 'That of the incident which it keeps open.';
comment on column meta.etl_failure.rejected_count is 'How many records the run set aside, if that was all of them.';
