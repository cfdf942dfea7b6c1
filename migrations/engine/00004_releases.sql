-- +goose Up
create table meta.etl_release (
  release_id  bigint generated always as identity primary key,
  checksum    text not null,
  deployed_at timestamptz not null default now(),
  author      text not null
);
comment on table meta.etl_release is 'One row for each deploy or rollback that changed something.';
