-- +goose Up
alter table dws.cfg_materialized_view add by_site boolean not null default false;
comment on column dws.cfg_materialized_view.by_site is 'A site''s data bears only on the rows that have its site_id.';
