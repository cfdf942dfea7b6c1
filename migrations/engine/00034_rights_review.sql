-- +goose Up
alter table meta.etl_classified add free_form_columns name[] not null default '{}';
comment on column meta.etl_classified.free_form_columns is 'Its JSON and free text that are kept from readers.';

create table meta.etl_trigger_link (
  table_name text not null,
  source text not null,
  primary key (table_name, source)
);
comment on table meta.etl_trigger_link is 'One row per table that a trigger or rule writes, and table that it reads.';

create table meta.etl_rights_stamp (stamp bigint primary key);
insert into meta.etl_rights_stamp values (0);
comment on table meta.etl_rights_stamp is 'One row: meta.rights_stamp when the tables were last classified.';

alter table meta.console_reveal alter member_id drop not null;
comment on column meta.console_reveal.member_id is 'NULL once that person has been erased.';
