-- The only way by which the console reads a whole phone number. The limit keeps a login from copying the member list.
create or replace function meta.reveal_phone(p_site_id bigint, p_member_id bigint, p_login text)
returns text language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  c_hourly_limit constant integer := 100;
begin
  perform pg_advisory_xact_lock(hashtext('strata reveal'), hashtext(p_login));
  if (select count(*) from meta.console_reveal where login_name = p_login and revealed_at > now() - interval '1 hour') >= c_hourly_limit then
    raise exception 'this login has revealed % phone numbers within an hour: try again later', c_hourly_limit using errcode = 'object_not_in_prerequisite_state';
  end if;
  insert into meta.console_reveal (login_name, site_id, member_id) values (p_login, p_site_id, p_member_id);
  return (select mobile from dwd.dim_member where site_id = p_site_id and member_id = p_member_id order by valid_from desc limit 1);
end $$;
