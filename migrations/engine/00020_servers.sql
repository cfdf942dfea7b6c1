-- +goose Up
create table meta.etl_planning (
  pipeline text not null,
  site_id bigint not null,
  planned_by xid8 not null,
  primary key (pipeline, site_id)
) with (fillfactor = 20);
comment on table meta.etl_planning is 'One row per site that has been planned, with the transaction that did so last.';

create table meta.etl_alert (
  alert_id bigint generated always as identity primary key,
  receiver text not null,
  sent_at timestamptz not null
);
comment on table meta.etl_alert is 'One row per recent message to a webhook, so that all workers keep to its limits.';

create table meta.etl_fetch_pruning (
  is_the_row boolean primary key default true constraint there_is_one_row check (is_the_row),
  last_fetch_id bigint not null
);
comment on table meta.etl_fetch_pruning is 'One row: how far the log of fetches has been pruned.';
insert into meta.etl_fetch_pruning (last_fetch_id) values (0);

-- A published table needs a replica identity. These are changed before a deploy gets to give all the others theirs.
alter table meta.etl_mark replica identity full;
alter table meta.etl_environment replica identity full;
alter table meta.etl_lineage replica identity full;
alter table meta.etl_signal replica identity full;
alter table meta.etl_last_write replica identity full;

-- A subscriber cannot compare json. So rejects and the records of ODS need a key, and the log of changes, whose writers
-- would pay for an index, holds its JSON as text.
alter table meta.etl_change alter rows type text, alter rows set storage external;
alter table meta.etl_reject add reject_id bigint generated always as identity primary key, replica identity default;

comment on table meta.etl_fetch is
  'The fetches and files that landed: an observation that lands late is judged against the later ones.';

-- +goose StatementBegin
do $$
declare
  v_old record;
begin
  for v_old in
    select i.indrelid::regclass as rows, i.indexrelid::regclass as index
    from pg_index as i join pg_class as c on c.oid = i.indrelid
    where c.relnamespace = 'ods'::regnamespace and starts_with(c.relname, '_rows_') and not i.indisunique
      and pg_get_indexdef(i.indexrelid) like '%(site_id, record_key, observed_at, seq)'
  loop
    begin
      execute format('drop index %s', v_old.index);
      execute format('create unique index on %s (site_id, record_key, observed_at, seq)', v_old.rows);
    exception when unique_violation then
      null; -- A row was copied by hand, with its seq. The table keeps its index, and is identified by whole rows.
    end;
  end loop;
end $$;
-- +goose StatementEnd
