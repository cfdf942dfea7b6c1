-- +goose Up
create table meta.etl_last_write (
  entity text not null references meta.etl_endpoint on delete cascade,
  site_id bigint not null,
  fetch_id bigint,
  observed_at timestamptz,
  transaction_id xid8 not null default pg_current_xact_id()
);
create index on meta.etl_last_write (entity, site_id);
comment on table meta.etl_last_write is
  'What wrote an entity''s rows last: the newest fetch, and, with the rows'' observed_at instead, each transaction that has written them by hand since. '
  'As with marks, there is no key, so no writer waits for another.';
