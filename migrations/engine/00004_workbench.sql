-- +goose Up
create table meta.etl_migration (
  source text not null,
  version bigint not null,
  checksum text not null,
  primary key (source, version)
);
comment on table meta.etl_migration is 'One row per applied migration, with the checksum of its file, so that a later edit is noticed.';

create table meta.etl_release (
  release_id bigint primary key,
  checksum text not null,
  program text not null,
  previous_id bigint references meta.etl_release,
  restored_id bigint references meta.etl_release,
  changed_tasks text[] not null default '{}',
  author text not null,
  deployed_by text not null default session_user,
  deployed_at timestamptz not null default clock_timestamp()
);
comment on table meta.etl_release is 'One row per set of procedure files that a deploy or a rollback put in place. The last is current.';
comment on column meta.etl_release.program is 'The version of the strata that deployed it, a plus sign, and the fingerprint of the SQL built into it.';
comment on column meta.etl_release.previous_id is 'The release that a rollback of this one restores.';
comment on column meta.etl_release.changed_tasks is 'The tasks whose code it changed, and the new ones of users'' folders.';

create table meta.etl_release_file (
  release_id bigint not null references meta.etl_release on delete cascade,
  position integer not null,
  source text not null,
  folder text not null,
  path text not null,
  body text not null,
  primary key (release_id, position)
);
comment on table meta.etl_release_file is 'One row per procedure file of a release, in the order of installation.';
comment on column meta.etl_release_file.source is 'engine, a shipped pipeline, or the name of a user''s folder with a slash after it.';

create table meta.etl_routine (
  routine text primary key,
  name text not null,
  source text not null,
  path text,
  overrides text,
  checksum text,
  hot_fix text,
  saved_grants text[]
);
comment on table meta.etl_routine is 'One row per function, procedure or view that a deploy created. Deploys replace and drop no others.';
comment on column meta.etl_routine.path is 'The file that defines it; NULL if the file is gone but something of a user''s still depends on it.';
comment on column meta.etl_routine.overrides is 'The source whose definition it replaces.';
comment on column meta.etl_routine.hot_fix is 'The checksum of a change made by hand, as the last deploy found it.';
comment on column meta.etl_routine.saved_grants is 'During a deploy that had to drop it: the statements that give its privileges back.';

create table meta.etl_routine_version (
  version_id bigint generated always as identity primary key,
  routine text not null,
  checksum text not null,
  definition text not null,
  path text,
  release_id bigint references meta.etl_release,
  recorded_at timestamptz not null default clock_timestamp()
);
create index on meta.etl_routine_version (routine, version_id);
comment on table meta.etl_routine_version is 'One row per definition that a routine or view has had. A hot fix has no release.';

create table meta.etl_environment (
  label text not null constraint environment_is_dev_test_or_prd check (label in ('DEV', 'TEST', 'PRD'))
);
create unique index database_has_one_label on meta.etl_environment ((true));
comment on table meta.etl_environment is 'At most one row: the label of this database.';

create table meta.etl_lineage (
  task_code text not null,
  table_name text not null,
  access text not null constraint access_is_read_or_write check (access in ('read', 'write')),
  run_id bigint not null,
  seen_at timestamptz not null default clock_timestamp()
);
create index on meta.etl_lineage (task_code);
comment on table meta.etl_lineage is 'One row per task and table that a run was first seen to read or write. No unique key, so that runs never wait for each other.';

create table etl.cfg_code_map (
  code_set text not null,
  source_code text not null,
  code text not null,
  primary key (code_set, source_code)
);
comment on table etl.cfg_code_map is 'One row per code of a source system and the warehouse''s code for it; read by etl.map_code.';
