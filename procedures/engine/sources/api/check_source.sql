-- No message repeats an address or a variable's name, since a secret may have been put there by mistake.
create or replace function meta.check_source() returns trigger
language plpgsql
set search_path = pg_catalog, pg_temp
as $$
declare
  v_oauth_variables text[] := array_remove(
    array[new.client_id_variable, new.client_secret_variable, new.refresh_token_variable], null);
  v_fault text;
begin
  v_fault := coalesce(
    meta.null_column(tg_relid, to_jsonb(new)) || ' cannot be NULL',
    meta.shared_fault(new.method, new.paging, new.empty_statuses),
    case
      -- It is part of a queue's name, where River takes an underscore only between letters or digits.
      when new.source !~ '^[a-z](_?[a-z0-9])*$' or length(new.source) > 30
        then 'its name is up to 30 lower-case letters and digits, a letter first, with single underscores between them'
      when new.base_url !~ '^https?://' then 'base_url starts with https:// or http://'
      when jsonb_typeof(new.headers) <> 'object' then 'headers is a JSON object, such as {"Accept": "application/json"}'
      when new.page_size < 1 then 'page_size is 1 or more'
      when new.time_format not in ('iso8601', 'local', 'date', 'epoch', 'epoch_ms')
        then 'time_format is iso8601, local, date, epoch or epoch_ms, not ' || new.time_format
      when new.padding < '0' then 'padding cannot be negative'
      when new.first_days < 0 then 'first_days cannot be negative'
      when new.cursor_path is not null and new.cursor_field is not null
        then 'the cursor is either in the reply, at cursor_path, or in its last record, at cursor_field: give only one'
      when new.token_url is null and (v_oauth_variables <> '{}' or new.token_params is not null)
        then 'OAuth needs token_url, the address at which the service gives out access tokens'
      when new.token_url is null then null
      when new.token_url !~ '^(https?://|/)' then 'token_url starts with https://, or with / for the host of base_url'
      when new.token_variable is not null then 'with token_url the service gives the token, so leave token_variable out'
      when new.client_id_variable is null or coalesce(new.client_secret_variable, new.refresh_token_variable) is null
        then 'token_url needs client_id_variable, and client_secret_variable or refresh_token_variable or both'
      when exists (select from unnest(v_oauth_variables) v where v !~ '^[A-Za-z_][A-Za-z0-9_]*$')
        then 'an argument that ends in _variable takes the name of an environment variable, not its value'
      when jsonb_typeof(new.token_params) <> 'object' then 'token_params is a JSON object, such as {"scope": "read"}'
      when new.token_params ?| '{client_secret,refresh_token,password}'
        then 'token_params is stored, so it takes no secret: use client_secret_variable and refresh_token_variable'
    end);
  if v_fault is not null then
    raise check_violation using message = format('the source %s is wrong: %s', new.source, v_fault);
  end if;
  return new;
end $$;

comment on function meta.check_source is 'Refuses a row of meta.etl_source that no fetch could use, and says why.';

create or replace trigger check_source before insert or update on meta.etl_source
for each row execute function meta.check_source();
