-- +goose Up
alter table meta.etl_cursor add given_up tstzmultirange not null default '{}';
comment on column meta.etl_cursor.given_up is
  'The time whose failed fetches were dismissed. It is no gap, and only a request with a window asks for it again.';
