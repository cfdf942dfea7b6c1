-- +goose Up
alter table meta.etl_table add replaced_by text, add defaults text[], add defaults_version numeric;
comment on column meta.etl_table.replaced_by is 'The date or time column by which its tasks delete a window''s rows.';
comment on column meta.etl_table.defaults is 'meta.column_defaults of a task''s table when a request last looked.';
comment on column meta.etl_table.defaults_version is 'What meta.defaults_version gave at that time.';
