-- +goose Up
alter table meta.etl_routine add stamp text;
comment on column meta.etl_routine.stamp is
  'Where the catalog had it after the last deploy. While that stays, its definition need not be read.';
