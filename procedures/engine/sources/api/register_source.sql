create or replace function etl.register_source(
  name text,
  pipeline text,
  base_url text,
  base_url_variable text default null,
  token_variable text default null,
  token_header text default 'Authorization',
  token_prefix text default 'Bearer ',
  method text default 'GET',
  headers jsonb default '{}',
  paging text default 'page',
  page_param text default null,
  size_param text default 'limit',
  page_size integer default 100,
  first_page integer default 1,
  cursor_path text default null,
  total_path text default null,
  code_path text default null,
  success_codes text[] default '{0}',
  message_path text default null,
  site_param text default null,
  time_format text default 'iso8601',
  blank_key text default null,
  padding interval default '0',
  first_days integer default 180,
  cursor_field text default null,
  more_path text default null,
  errors_path text default null,
  empty_statuses integer[] default null,
  token_url text default null,
  client_id_variable text default null,
  client_secret_variable text default null,
  refresh_token_variable text default null,
  token_params jsonb default null
) returns void
language sql
set search_path = pg_catalog, pg_temp
set intervalstyle = iso_8601
as $$
  select meta.declare_row('meta.etl_source', jsonb_build_object('source', name), to_jsonb(declaration))
  from (
    select pipeline, base_url, base_url_variable, token_variable, token_header, token_prefix,
      upper(method) as method, headers, paging, coalesce(page_param, paging) as page_param, size_param, page_size,
      first_page, cursor_path, total_path, code_path, success_codes, message_path, site_param, time_format,
      blank_key, padding, first_days, cursor_field, more_path, errors_path, empty_statuses,
      token_url, client_id_variable, client_secret_variable, refresh_token_variable, token_params
  ) declaration
$$;

comment on function etl.register_source is
  'Declares a JSON API: its address, the environment variable that holds its token, its paging and its reply format.';
