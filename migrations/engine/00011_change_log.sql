-- +goose Up
create schema strata_capture;
comment on schema strata_capture is 'The trigger function of each watched table. The engine writes and removes them.';

create table meta.etl_change (
  table_name text collate "C" not null,
  rows json,
  part oid,
  task_code text,
  site_id bigint,
  transaction_id xid8 not null default pg_current_xact_id(),
  logged_at timestamptz not null default now()
) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 10000);
-- Compressing would cost the application more than writing does.
alter table meta.etl_change alter rows set storage external, replica identity full;
comment on table meta.etl_change is
  'The log of changes to watched tables, until a worker has turned them into marks. No index: writers would pay for it.';
comment on column meta.etl_change.rows is
  'The needed columns of the old and new rows, as an array of objects. NULL: any row may have changed.';
comment on column meta.etl_change.part is 'With no rows: only this partition or child is new.';
comment on column meta.etl_change.task_code is 'With no rows: they are new only to this task, at site_id.';

-- The triggers of earlier versions read the tables that the next migrations change. Until the deploy has replaced
-- them, they write whole rows to the log instead.
-- +goose StatementBegin
do $do$
begin
  if to_regproc('meta.mark_watched') is null then
    return;
  end if;
  create or replace function meta.mark_watched()
  returns trigger language plpgsql security definer set search_path = pg_catalog, pg_temp as $$
  declare
    v_rows json;
  begin
    begin
      if tg_op = 'INSERT' then
        select coalesce(json_agg(r.*), '[]') into v_rows from (table new_rows limit 1000) as r having count(*) < 1000;
      elsif tg_op = 'DELETE' then
        select coalesce(json_agg(r.*), '[]') into v_rows from (table old_rows limit 1000) as r having count(*) < 1000;
      elsif tg_op = 'UPDATE' then
        select coalesce(json_agg(r.*), '[]') into v_rows
        from (table old_rows union all table new_rows limit 1000) as r having count(*) < 1000;
      end if;
    exception when others then
      v_rows := null;
    end;
    insert into meta.etl_change (table_name, rows) select tg_argv[0], v_rows where v_rows::text is distinct from '[]';
    return null;
  end $$;
  alter function meta.mark_watched set schema strata_capture;
  delete from meta.etl_routine where routine = 'meta.mark_watched()';

  -- They did not see a table that had lost them, nor what became of partitions and children.
  insert into meta.etl_change (table_name)
  select table_name from meta.etl_watch
  where not exists (
    select from pg_trigger as t join pg_class as c on c.oid = t.tgrelid
    where t.tgname = 'strata_watch_insert' and t.tgenabled <> 'D' and not c.relhassubclass and not c.relispartition
      and c.oid = to_regclass(table_name));
end $do$;
-- +goose StatementEnd
