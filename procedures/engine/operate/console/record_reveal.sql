create or replace function etl.record_reveal(login text, site_id bigint, member_id bigint)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  c_hourly_limit constant integer := 100;
  v_count bigint;
begin
  -- One login's look-ups take turns, so that several at once cannot pass the limit together.
  perform pg_advisory_xact_lock(hashtext('strata reveal'), hashtext(login));
  select count(*) into v_count from meta.console_reveal
  where login_name = login and revealed_at > now() - interval '1 hour';
  if v_count >= c_hourly_limit then
    raise exception 'this login has revealed % phone numbers within an hour: try again later', c_hourly_limit
      using errcode = 'object_not_in_prerequisite_state';
  end if;
  insert into meta.console_reveal (login_name, site_id, member_id) values (login, site_id, member_id);
end $$;
comment on function etl.record_reveal is
  'Logs that a console login is shown a whole phone number. It refuses over 100 an hour, so no list can be copied.';
