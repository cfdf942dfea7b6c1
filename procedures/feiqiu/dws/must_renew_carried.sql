create or replace function dws.must_renew_carried(p_site_id bigint, p_snapshot text, p_source text, p_before date)
returns boolean language plpgsql set search_path = '' as $$
declare
  v_changed datemultirange := etl.changed_days(p_source);
  v_last_built timestamptz := (
    select finished_at from etl.runs
    where site_id = p_site_id and task_code = p_snapshot and status = 'SUCC' and finished_at is not null
    order by run_id desc limit 1);
begin
  return v_changed && daterange(null, p_before)
    -- A deploy may change how the totals are added up, even one that restates nothing.
    or v_last_built is null or exists (select from etl.releases where deployed_at >= v_last_built);
end $$;
comment on function dws.must_renew_carried is
  'Whether the totals that the running snapshot carries of a daily task''s days before p_before may be out of date.';
