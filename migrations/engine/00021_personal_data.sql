-- +goose Up
create table meta.etl_person_place (
  kind text not null,
  table_name text not null,
  id_field text not null,
  blanked text[] constraint something_is_blanked check (cardinality(blanked) > 0),
  eraser text,
  primary key (kind, table_name, id_field),
  constraint an_eraser_does_all_by_itself check (eraser is null or blanked is null)
);
comment on table meta.etl_person_place is
  'One row per kind of person, and table and field in which their id stands: what etl.erase_person goes through.';
comment on column meta.etl_person_place.blanked is 'The fields that are made NULL. NULL: the whole record is deleted.';

create table meta.etl_erasure (
  id_hash bytea primary key,
  kind text not null,
  site_id bigint,
  erased_at timestamptz not null default now(),
  erased_by text not null default session_user
);
comment on table meta.etl_erasure is
  'One row per erased person, known only by a salted hash of kind, site and id. A NULL site is every site.';

create table meta.etl_erased_record (key_hash bytea primary key);
comment on table meta.etl_erased_record is
  'One row per ODS record that was erased or blanked, as a salted hash. Its details and rejects are known by that.';

create table meta.etl_erasure_salt (salt uuid primary key);
insert into meta.etl_erasure_salt values (gen_random_uuid());
comment on table meta.etl_erasure_salt is 'One row, which makes this database''s hashes of erased people its own.';

create table meta.etl_personal_column (
  table_name text not null,
  column_name name not null,
  is_personal boolean not null,
  primary key (column_name, table_name)
);
comment on table meta.etl_personal_column is 'One row per column of which the owner has said whether it is personal.';

create table meta.etl_revealing (table_name text primary key);
comment on table meta.etl_revealing is
  'One row per view or procedure''s table that may show a personal column under another name.';

create table meta.etl_classified (
  table_oid regclass primary key,
  table_name text not null,
  restrictions text[] not null,
  hidden_columns jsonb not null
);
comment on table meta.etl_classified is
  'One row per table or view as etl.apply_rights last saw it, so that a new name does not lift what was restricted.';
comment on column meta.etl_classified.hidden_columns is 'The number of each personal column, by its name.';
