-- +goose Up
create table meta.etl_table (
  table_name text primary key,
  producers text[] not null default '{}',
  key_columns text[],
  site_column text,
  time_column text,
  end_column text,
  declared_by text
);
comment on table meta.etl_table is
  'One row per table that a task fills or that is watched. meta.describe_table completes it from the catalog.';
comment on column meta.etl_table.producers is 'The tasks that fill it. None: an application or a person does.';
comment on column meta.etl_table.time_column is 'What puts a row in a window, if that was declared.';
comment on column meta.etl_table.end_column is 'Where a row holds for a stretch of time: its last day or moment.';
comment on column meta.etl_table.declared_by is 'The task that declared the time column, or etl.watch.';

insert into meta.etl_table (table_name, time_column, end_column, declared_by)
select table_name, time_column, end_column, 'etl.watch' from meta.etl_watch;
alter table meta.etl_watch drop site_column, drop time_column, drop time_type, drop end_column;

alter table meta.etl_dependency drop constraint etl_dependency_pkey, add table_name text, add producer text,
  replica identity full;
update meta.etl_dependency set producer = source where source in (select task_code from meta.etl_task_config);
create index on meta.etl_dependency (task_code);
create index on meta.etl_dependency (producer);
comment on table meta.etl_dependency is 'One row per task and table that it reads, with groups and views resolved.';
comment on column meta.etl_dependency.table_name is 'NULL if the producer has no table.';
comment on column meta.etl_dependency.producer is 'The task that fills the table, and so runs first.';
comment on column meta.etl_dependency.source is 'Who reports the changes: the table if it is watched, else its producer.';

alter table meta.etl_task_config drop constraint grain_is_known,
  add kind text not null default 'transform' constraint kind_is_known check (kind in ('transform', 'fetch', 'import'));
update meta.etl_task_config set kind = case when planner is null then 'import' else 'fetch' end, grain = 'none'
where grain = 'source';
update meta.etl_task_config set declared = declared || jsonb_build_object('kind', kind)
  || case when kind <> 'transform' then '{"grain": "none"}'::jsonb else '{}' end;
alter table meta.etl_task_config
  add constraint grain_is_known check (grain in ('hour', 'day', 'week', 'month', 'snapshot', 'keys', 'none')),
  add constraint only_transforms_have_a_grain check ((kind = 'transform') = (grain <> 'none')),
  add constraint only_fetches_have_a_planner check ((kind = 'fetch') = (planner is not null));
comment on column meta.etl_task_config.kind is
  'A transform computes its tables from others. A fetch asks a service for its rows, and an import is given files.';

alter table meta.etl_mark add source text;
comment on column meta.etl_mark.source is 'The task or watched table that changed; NULL if there is another cause.';
alter table meta.etl_run add changes jsonb;
comment on column meta.etl_run.changes is
  'For a snapshot: the span in which each dependency has changed. NULL if anything may have.';

alter table meta.etl_parameter add same_as text;
comment on column meta.etl_parameter.same_as is 'The param for which this is another name.';

create table meta.etl_request_task (
  request_id bigint not null,
  site_id bigint not null,
  task_code text not null,
  last_run_id bigint,
  primary key (request_id, site_id, task_code),
  foreign key (request_id, site_id) references meta.etl_request_site on delete cascade
) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 1000);
comment on table meta.etl_request_task is 'One row per task that a request has started at a site, and still waits for.';
comment on column meta.etl_request_task.last_run_id is
  'Besides its own runs, the request waits for those of other requests up to this one. NULL: for none of theirs.';
comment on table meta.etl_request_site is
  'One row per request and site with work left. waiting lists the tasks that it has not started.';

insert into meta.etl_request_task
select p.request_id, p.site_id, s.key, nullif(s.value::bigint, 0)
from meta.etl_request_site as p, jsonb_each_text(p.started) as s;

create table meta.etl_declaration (
  kind text not null,
  name text not null,
  source text not null,
  path text not null,
  primary key (kind, name, source, path)
);
comment on table meta.etl_declaration is
  'One row per procedure file and thing that it declared when it last ran. What no file declares any more is dropped.';

-- +goose StatementBegin
do $$
begin
  if not exists (select from meta.etl_release) then
    return;
  end if;

  -- The version being replaced reads its files' text. The deploy under way replaces these rows by what the files call.
  insert into meta.etl_declaration
  select distinct kind, case kind when 'task' then upper(name) when 'watch' then meta.qualified(name) else name end, '', ''
  from (values
    ('task', 'register_task|register_mapping', 'code'), ('check', 'register_check', 'name'),
    ('schedule', 'schedule', 'name'), ('watch', 'watch', 'table_name')
  ) as k (kind, calls, argument), meta.no_longer_declared(calls, argument, '[]') as name;

  -- The view keeps its columns, and so users' views on it, but lets go of "started" until the procedures are installed.
  perform meta.note_hot_fixes();
  execute (
    select format('create or replace view etl.schedules as select %s where false',
      string_agg(format('null::%s as %I', format_type(atttypid, atttypmod), attname), ', ' order by attnum))
    from pg_attribute where attrelid = 'etl.schedules'::regclass and attnum > 0);
  perform meta.steady_view('etl.schedules');
  update meta.etl_routine set checksum = meta.checksum(meta.definition(routine))
  where routine = 'etl.schedules' and hot_fix is null;
end $$;
-- +goose StatementEnd

alter table meta.etl_request_site drop started;
