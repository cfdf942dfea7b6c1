create or replace procedure ods.drop_erased_users(p_file_id integer)
language plpgsql set search_path = '' as $$
declare
  v_days date[];
  v_user_ids bigint[];
begin
  if exists (select from etl.erasures where kind = 'user') then
    v_days := array(select dt from ods.ods_behavior_file_day where file_id = p_file_id);
    with users as materialized (
      select distinct user_id from ods.ods_user_behavior_di where dt = any (v_days) and file_id = p_file_id
    )
    select array_agg(user_id) into v_user_ids from users where etl.is_erased('user', user_id::text, 0);
    perform ods.delete_user_events(v_user_ids, p_file_id) where v_user_ids is not null;
  end if;
end $$;
comment on procedure ods.drop_erased_users is 'Takes the events of erased users out of a file that has just landed.';
