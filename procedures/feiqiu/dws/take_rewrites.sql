create or replace function dws.take_rewrites(p_site_id bigint, p_task_code text)
returns date language plpgsql set search_path = '' as $$
declare
  v_earliest date;
begin
  with taken as (
    delete from meta.feiqiu_rewrite where site_id = p_site_id and task_code = p_task_code returning from_date
  )
  select coalesce(min(from_date), 'infinity') into v_earliest from taken;
  perform meta.await_shard('feiqiu', p_site_id);
  return case when current_setting('strata.deploying', true) = 'off' then '-infinity' else v_earliest end; -- Only a preview runs inside a deploy.
end $$;
comment on function dws.take_rewrites is 'The earliest day that a daily task rewrote since the last call; infinity if none.';

-- A deploy may change how the carried totals are added up, so each is made anew at its next use.
insert into meta.feiqiu_rewrite (site_id, task_code, from_date)
select site_id, task_code, '-infinity' from meta.etl_cursor where task_code in ('DWS_MEMBER_VISIT', 'DWS_ASSISTANT_DAILY');
