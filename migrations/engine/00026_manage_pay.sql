-- +goose Up
alter table meta.etl_access_rule
  drop constraint right_is_known,
  add constraint right_is_known check (right_name in ('enqueuer', 'reader', 'pay', 'manage_pay', 'recorder'));
