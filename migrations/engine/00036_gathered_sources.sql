-- +goose Up
alter table meta.etl_model
  add gathered_tables text[] not null default '{}',
  add gather_traces meta.model_trace[] not null default '{}';
comment on column meta.etl_model.gathered_tables is
  'The distributed tables that its query names. A run reads them from temporary tables on the coordinator.';
comment on column meta.etl_model.gather_traces is 'What proves which of their rows a site or a slice needs.';
