create or replace function dws.reveal_phone(p_site_id bigint, p_member_id bigint, p_login text)
returns text language plpgsql set search_path = '' as $$
begin
  perform etl.record_reveal(p_login, p_site_id, p_member_id);
  return (
    select mobile from dwd.dim_member where site_id = p_site_id and member_id = p_member_id
    order by valid_from desc limit 1);
end $$;
comment on function dws.reveal_phone is 'The only way by which the console reads a whole phone number.';
