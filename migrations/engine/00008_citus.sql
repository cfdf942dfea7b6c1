-- +goose Up
create table meta.etl_shard_lock (
  site_id bigint primary key,
  locked_at timestamptz not null default now()
);
comment on table meta.etl_shard_lock is 'One row per site of a distributed pipeline, on the worker that has the site''s rows. Its lock goes with the site''s.';
