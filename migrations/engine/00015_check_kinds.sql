-- +goose Up
alter table meta.etl_check add accepted text[], add parent text, add parent_columns text[];
comment on column meta.etl_check.accepted is 'For accepted_values: the values that the column may have.';
comment on column meta.etl_check.parent is 'For relationships: the table in which each row must have its parent.';
