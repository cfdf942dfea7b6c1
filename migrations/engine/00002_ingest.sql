-- +goose Up
create table meta.etl_source (
  -- It is part of a queue's name, where River takes an underscore only between letters or digits.
  source text primary key constraint source_is_a_short_name check (source ~ '^[a-z](_?[a-z0-9])*$' and length(source) <= 30),
  pipeline text not null,
  base_url text not null constraint base_url_is_http check (base_url ~ '^https?://'),
  base_url_variable text,
  token_variable text,
  token_header text not null,
  token_prefix text not null,
  method text not null constraint method_is_get_or_post check (method in ('GET', 'POST')),
  headers jsonb not null constraint headers_are_an_object check (jsonb_typeof(headers) = 'object'),
  paging text not null constraint paging_is_page_offset_cursor_or_none check (paging in ('page', 'offset', 'cursor', 'none')),
  page_param text not null,
  size_param text,
  page_size integer not null constraint page_size_is_positive check (page_size > 0),
  first_page integer not null,
  cursor_path text,
  total_path text,
  code_path text,
  success_codes text[] not null,
  message_path text,
  site_param text,
  time_format text not null
    constraint time_format_is_local_iso8601_date_epoch_or_epoch_ms
    check (time_format in ('local', 'iso8601', 'date', 'epoch', 'epoch_ms')),
  blank_key text,
  padding interval not null constraint padding_is_not_negative check (padding >= '0'),
  first_days integer not null constraint first_days_is_not_negative check (first_days >= 0),
  declared jsonb not null,
  constraint cursor_paging_has_a_cursor_path check (paging <> 'cursor' or cursor_path is not null)
);
comment on table meta.etl_source is
  'One row per JSON API: its address, token, paging and reply format. An UPDATE here survives deploys.';

create table meta.etl_endpoint (
  entity text primary key constraint entity_is_a_short_name check (entity ~ '^[a-z][a-z0-9_]{0,49}$'),
  task_code text not null,
  source text not null references meta.etl_source,
  kind text not null
    constraint kind_is_list_report_detail_or_embedded check (kind in ('list', 'report', 'detail', 'embedded')),
  path text constraint path_starts_with_a_slash check (path like '/%'),
  method text constraint method_is_get_or_post check (method in ('GET', 'POST')),
  paging text constraint paging_is_page_offset_cursor_or_none check (paging in ('page', 'offset', 'cursor', 'none')),
  params jsonb not null constraint params_are_an_object check (jsonb_typeof(params) = 'object'),
  list_path text not null,
  record_path text,
  children_key text,
  key_field text not null,
  time_field text,
  start_param text,
  end_param text,
  deletes text not null constraint deletes_is_none_full_or_window check (deletes in ('none', 'full', 'window')),
  delete_field text,
  site_field text,
  parent_entity text references meta.etl_endpoint on delete cascade,
  key_param text,
  file_labels text[] not null,
  picked_fields text[] not null default '{}',
  declared jsonb not null,
  constraint only_embedded_entities_lack_a_path check ((path is null) = (kind = 'embedded')),
  constraint window_has_a_start_and_an_end check ((start_param is null) = (end_param is null)),
  constraint report_has_a_window check (kind <> 'report' or start_param is not null),
  constraint detail_has_a_key_param check (kind <> 'detail' or key_param is not null),
  constraint detail_and_embedded_have_a_parent check ((kind in ('detail', 'embedded')) = (parent_entity is not null)),
  constraint full_deletion_needs_the_whole_list check (deletes <> 'full' or (kind = 'list' and start_param is null)),
  constraint window_deletion_needs_a_window_and_a_time_field
    check (deletes <> 'window' or (kind = 'list' and start_param is not null and time_field is not null))
);
create unique index on meta.etl_endpoint (task_code) where kind <> 'embedded';
comment on table meta.etl_endpoint is
  'One row per entity of an API, landed in ods.<entity>: how to ask for it and read it. An UPDATE here survives deploys.';
comment on column meta.etl_endpoint.picked_fields is
  'Lower-case names of the fields whose values a landing copies to ods.<entity>.fields. Append only.';

create sequence meta.ods_seq;
comment on sequence meta.ods_seq is 'The order in which ODS rows were written. Landing relies on a cache of 1.';

create table meta.etl_key_list (
  entity text not null references meta.etl_endpoint on delete cascade,
  site_id bigint not null,
  keys_hash uuid not null,
  keys text[] collate "C" not null,
  primary key (entity, site_id, keys_hash)
);
-- Ids compress poorly, and trying costs more than writing them.
alter table meta.etl_key_list alter keys set storage external;
comment on table meta.etl_key_list is 'The keys that fetches returned. Equal lists are stored once.';

create table meta.etl_fetch (
  fetch_id bigint generated always as identity primary key,
  entity text not null references meta.etl_endpoint on delete cascade,
  site_id bigint not null,
  observed_at timestamptz not null,
  span tstzrange,
  covered tstzrange,
  source text not null,
  run_id bigint,
  total bigint,
  key_count bigint not null,
  complete boolean not null,
  earliest timestamp,
  delete_range tsrange,
  allow_mass_delete boolean not null default false,
  keys_hash uuid not null,
  content_hash uuid not null,
  landed_at timestamptz not null default now()
);
create index on meta.etl_fetch (entity, site_id, observed_at, fetch_id);
comment on table meta.etl_fetch is
  'Every fetch and file that landed, kept for good: an observation that lands late is judged against the later ones.';
comment on column meta.etl_fetch.span is 'The window without its padding; NULL for a whole list.';
comment on column meta.etl_fetch.covered is 'The time for which this fetch confirmed the data.';
comment on column meta.etl_fetch.delete_range is
  'A missing key is deleted if its record time, on the site''s wall clock, lies here. Unbounded: any key. NULL: none.';

create table meta.etl_reject (
  task_code text not null,
  site_id bigint not null,
  entity text not null,
  record_key text collate "C",
  observed_at timestamptz,
  field text,
  value text,
  reason text not null,
  payload json,
  content_hash uuid,
  repaired boolean not null default false,
  superseded boolean not null default false,
  rejected_at timestamptz not null default now()
);
create index on meta.etl_reject (task_code, site_id, record_key);
create unique index on meta.etl_reject (entity, site_id, content_hash, repaired) where content_hash is not null;
comment on table meta.etl_reject is 'Records that were set aside, or loaded after a repair, each with its reason.';

create table meta.etl_token (
  source text not null references meta.etl_source on delete cascade,
  site_id bigint not null,
  setting text not null,
  expires_at timestamptz,
  rejected_at timestamptz,
  primary key (source, site_id)
);
comment on table meta.etl_token is
  'What workers know of each site''s API token: the setting it comes from, its expiry, and since when it is rejected. Never the token.';
