-- +goose Up
delete from meta.etl_hook where event = 'before_finish';

alter table meta.etl_run add joins tstzmultirange;
comment on column meta.etl_run.joins is
  'The windows that this run replaces, because each failed on a key that another held. Empty: joining did not help.';

alter table meta.etl_lineage add state text not null default 'seen'
  constraint lineage_state_is_known check (state in ('seen', 'past', 'found', 'followed', 'unfollowed'));
create index etl_lineage_undeclared on meta.etl_lineage (task_code) where state in ('found', 'unfollowed');
comment on column meta.etl_lineage.state is
  'past: only earlier code read it. A read that depends_on lacks is found, and then followed or unfollowed.';
update meta.etl_lineage set state = 'found' where access = 'read';

alter table meta.etl_table add file_node oid;
comment on column meta.etl_table.file_node is 'The file of a task''s table when a request last looked.';

alter table meta.etl_dependency add is_found boolean not null default false;
comment on column meta.etl_dependency.is_found is 'It was not declared, so a change may bear on any day.';

alter table meta.etl_cursor add kept tstzmultirange not null default '{}', add sampled_run_id bigint;
comment on column meta.etl_cursor.kept is
  'Windows that earlier code or one request''s params computed, and that were left so on purpose.';
comment on column meta.etl_cursor.sampled_run_id is 'The last run when windows beside those redone were last compared.';
-- Which of them a deploy has left alone is not on record.
update meta.etl_cursor set kept = covered, sampled_run_id = last_run_id;

create table meta.etl_short_reach (
  task_code text primary key references meta.etl_task_config on delete cascade,
  reaches_all boolean not null,
  is_sequential boolean not null
);
comment on table meta.etl_short_reach is
  'One row per task on which a change was seen to bear further than it declares. It has been made sequential.';
comment on column meta.etl_short_reach.reaches_all is 'That is not enough, so any change redoes all its windows.';
comment on column meta.etl_short_reach.is_sequential is 'What its declaration says.';
