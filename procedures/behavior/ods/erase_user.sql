create or replace function ods.erase_user(p_id text, p_site_id bigint)
returns bigint language plpgsql set search_path = '' as $$
begin
  -- Later files are held against the id's text, so 007 must not pass for 7.
  if p_id <> p_id::bigint::text or p_site_id <> 0 then
    raise exception 'give the user''s id as a plain number, and no site' using errcode = 'invalid_parameter_value';
  end if;
  return ods.delete_user_events(array[p_id::bigint]);
end $$;
comment on function ods.erase_user is 'What etl.erase_person does with a clickstream user''s events.';

select etl.register_person('user', 'ods.ods_user_behavior_di', 'user_id', eraser => 'ods.erase_user');
