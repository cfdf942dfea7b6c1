-- +goose Up
create table meta.console_login (
  name text primary key,
  token_hash bytea not null unique,
  rights text[] not null,
  site_ids bigint[],
  issued_at timestamptz not null default now(),
  expires_at timestamptz not null default 'infinity',
  constraint admin_is_the_console_token check (lower(name) <> 'admin')
);
comment on table meta.console_login is 'One row per console login besides the administrator''s: its rights and sites (NULL: all). Only a hash of its token is kept.';

create table meta.console_session (
  session_hash bytea primary key,
  login_name text references meta.console_login on delete cascade,
  expires_at timestamptz not null
);
comment on table meta.console_session is 'One row per browser that is logged in; a NULL login_name is the administrator.';

create table meta.console_reveal (
  reveal_id bigint generated always as identity primary key,
  revealed_at timestamptz not null default now(),
  login_name text not null,
  site_id bigint not null,
  member_id bigint not null
);
create index on meta.console_reveal (login_name, revealed_at);
comment on table meta.console_reveal is 'One row per phone number that the console showed whole. Rows outlive their login.';

-- Partial, so that the engine's searches for unfinished runs can never choose it.
create index etl_run_finished on meta.etl_run (site_id, task_code, run_id) where finished_at is not null;
