-- +goose Up
create table meta.etl_code (
  name text primary key,
  schema_name name not null generated always as ((parse_ident(name))[1]) stored,
  bare_name name not null generated always as ((parse_ident(name))[2]) stored,
  stamp text,
  meaning text,
  version text,
  uses text[] not null default '{}',
  tables text[] not null default '{}',
  fitted_to text
);
comment on table meta.etl_code is
  'One row per name of a routine or view that a task uses, as it was last read. Overloads share the row.';
comment on column meta.etl_code.stamp is 'Where the catalog had it. With another, it must be read again.';
comment on column meta.etl_code.meaning is
  'A checksum that comments and white space leave alone. With another, its tasks are restated.';
comment on column meta.etl_code.version is 'What etl.runs.procedure_version says of it.';
comment on column meta.etl_code.uses is 'The routines and views that it names.';
comment on column meta.etl_code.tables is 'The tables and views that it names.';
comment on column meta.etl_code.fitted_to is 'meta.fit_stamp when it was last accepted; NULL if it has changed since.';

create table meta.etl_task_code (
  task_code text not null references meta.etl_task_config on delete cascade,
  name text not null,
  error text,
  primary key (task_code, name)
);
create index on meta.etl_task_code (name);
comment on table meta.etl_task_code is 'One row per task and routine or view that it uses, directly or not.';
comment on column meta.etl_task_code.error is 'Why the task could not be linked after this view had changed.';

-- +goose StatementBegin
do $$
declare
  v_view text;
begin
  -- A view keeps its columns, and so users' views on it, but lets go of the table until the procedures are installed.
  for v_view in
    select routine from meta.etl_routine
    where source = 'engine' and routine in (
      select w.ev_class::regclass::text from pg_depend as d join pg_rewrite as w on w.oid = d.objid
      where d.classid = 'pg_rewrite'::regclass and d.refobjid = 'meta.etl_task_view'::regclass)
  loop
    execute (
      select format('create or replace view %s as select %s where false', v_view,
        string_agg(format('null::%s as %I', format_type(atttypid, atttypmod), attname), ', ' order by attnum))
      from pg_attribute where attrelid = v_view::regclass and attnum > 0);
    perform meta.steady_view(v_view);
    update meta.etl_routine set checksum = meta.checksum(meta.definition(routine)) where routine = v_view;
  end loop;
end $$;
-- +goose StatementEnd
drop table meta.etl_task_view;

create table meta.etl_task_windows (
  task_code text primary key references meta.etl_task_config on delete cascade,
  cut_by jsonb not null
);
comment on table meta.etl_task_windows is
  'One row per task: meta.window_layout as it was last linked. If that changes, its rows lie in other windows.';

create table meta.etl_left_rows (
  table_name text not null,
  site_id bigint not null,
  span tstzmultirange not null,
  cut_by jsonb
);
comment on table meta.etl_left_rows is
  'One row per table and site that a dropped task had filled, until another task takes the table over.';
comment on column meta.etl_left_rows.cut_by is 'The task''s meta.window_layout; NULL if it was waiting for a rebuild.';

alter table meta.etl_migration add is_fitted boolean not null default true;
comment on column meta.etl_migration.is_fitted is 'Whether a deploy has since found that the code fits the tables.';
