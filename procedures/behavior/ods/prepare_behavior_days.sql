create or replace function ods.prepare_behavior_days(p_days date[])
returns void language plpgsql set search_path = '' as $$
begin
  perform etl.add_partitions(name, p_days) from unnest('{dwd.dwd_behavior_trail,dws.dws_user_daily}'::regclass[]) as name;
end $$;
comment on function ods.prepare_behavior_days is
  'Adds the derived tables'' partitions beforehand. A window would add its own, but those that do so cannot run side by side.';
