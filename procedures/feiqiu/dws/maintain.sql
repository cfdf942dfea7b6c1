create or replace procedure dws.maintain(p_site_id bigint)
language plpgsql set search_path = '' as $$
declare
  v_as_of date := dws.as_of_day(p_site_id);
  v_rule dws.cfg_retention;
begin
  for v_rule in select * from dws.cfg_retention where site_id = p_site_id order by table_name loop
    execute format('delete from dws.%I where site_id = $1 and stat_date <= $2', v_rule.table_name) using p_site_id, v_as_of - v_rule.keep_days;
    perform etl.mark_pruned(format('dws.%I', v_rule.table_name), p_site_id, v_as_of - v_rule.keep_days + 1);
  end loop;
  call dws.refresh_materialized_views(p_site_id);
end $$;
comment on procedure dws.maintain is 'Applies dws.cfg_retention, and refreshes the materialised views whose sources changed.';

select etl.register_task(
  code => 'DWS_MAINTENANCE', pipeline => 'feiqiu', layer => 'DWS', grain => 'snapshot', procedure => 'dws.maintain',
  other_targets => array['dws.dws_finance_periods', 'dws.dws_assistant_periods'],
  depends_on => array['DWS', 'dws.cfg_retention']);
