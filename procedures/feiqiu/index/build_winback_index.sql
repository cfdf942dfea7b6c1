create or replace procedure dws.build_winback_index(p_site_id bigint)
language plpgsql set search_path = '' as $$
declare
  v_as_of date := dws.as_of_day(p_site_id);
  v_lookback_days integer := dws.lookback_override();
begin
  delete from dws.dws_member_winback_index where site_id = p_site_id;
  insert into dws.dws_member_winback_index select * from dws.winback_index(p_site_id, v_as_of, v_lookback_days);
end $$;
comment on procedure dws.build_winback_index is 'Stores the raw WBI of the established members on the as-of day.';

select etl.register_task(
  code => 'DWS_WINBACK_INDEX', pipeline => 'feiqiu', layer => 'INDEX', grain => 'snapshot', worker => 'smooth',
  procedure => 'dws.build_winback_index', target => 'dws.dws_member_winback_index', params => '{"run.index_lookback_days": null}',
  depends_on => array[
    'DWS_MEMBER_VISIT', 'DWS_BUILD_ORDER_SUMMARY', 'DWD_RECHARGE_ORDER', 'DIM_MEMBER_CARD_ACCOUNT',
    'dws.cfg_card_type', 'dws.cfg_index_parameters', 'dws.cfg_display_score']);

select dws.register_display_score('WBI', 'DWS_WINBACK_INDEX', 'dws.dws_member_winback_index');
