create or replace function etl.issue_login(name text, rights text[], site_ids bigint[], valid_for interval default null)
returns text language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_token text := translate(gen_random_uuid()::text || gen_random_uuid(), '-', '');
begin
  if (name ~ '^[^[:cntrl:]]{1,60}$' and name = btrim(name) and lower(name) <> 'admin') is not true then
    raise exception 'a login''s name has 1 to 60 characters, no space at either end, and is not admin'
      using errcode = 'invalid_parameter_value';
  elsif coalesce(cardinality(rights), 0) = 0 or cardinality(site_ids) = 0 or valid_for <= interval '0' then
    raise exception 'a login needs a right, a site (NULL for all) and some time to be valid for'
      using errcode = 'invalid_parameter_value';
  end if;
  perform meta.check_name('right', named, '{enqueuer,reader,pay,manage_pay,phone,recorder}')
  from unnest(rights) as named;
  perform meta.check_name('site', named::text, array(select s.site_id::text from etl.sites as s))
  from unnest(site_ids) as named;
  if rights && '{pay,phone,recorder}' and not 'reader' = any (rights) then
    raise exception 'the rights pay, phone and recorder add to reader: give that too'
      using errcode = 'invalid_parameter_value';
  elsif 'manage_pay' = any (rights) and not 'pay' = any (rights) then
    raise exception 'the right manage_pay adds to pay: give that too' using errcode = 'invalid_parameter_value';
  end if;

  insert into meta.console_login (name, token_hash, rights, site_ids, expires_at)
  values (name, sha256(convert_to(v_token, 'UTF8')), rights, site_ids, coalesce(now() + valid_for, 'infinity'))
  on conflict on constraint console_login_pkey do nothing;
  if not found then
    raise exception 'the login "%" exists already: revoke it first, or choose another name', name
      using errcode = 'invalid_parameter_value';
  end if;
  update meta.etl_rights_stamp set stamp = 0; -- The first login needs more worked out than roles do.
  perform meta.review_rights();
  return v_token;
end $$;
comment on function etl.issue_login is
  'Adds a console login with some of the database roles'' rights on the given sites (NULL: all), and returns its '
  'token, which is not kept.';
