-- +goose Up
alter table meta.etl_request add retried_at timestamptz;
comment on column meta.etl_request.retried_at is 'When etl.retry last reopened it.';
