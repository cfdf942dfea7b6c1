create or replace procedure dws.build_relation_index(p_site_id bigint)
language plpgsql set search_path = '' as $$
declare
  v_as_of date := dws.as_of_day(p_site_id);
begin
  delete from dws.dws_member_assistant_relation_index where site_id = p_site_id;
  insert into dws.dws_member_assistant_relation_index select * from dws.relation_index(p_site_id, v_as_of);
end $$;
comment on procedure dws.build_relation_index is 'Stores the raw RS, MS and ML and the ownership of each pair on the as-of day.';

select etl.register_task(
  code => 'DWS_RELATION_INDEX', pipeline => 'feiqiu', layer => 'INDEX', grain => 'snapshot', worker => 'smooth',
  procedure => 'dws.build_relation_index', target => 'dws.dws_member_assistant_relation_index',
  depends_on => array[
    'DWD_ASSISTANT_SERVICE_LOG', 'DWS_BUILD_ORDER_SUMMARY', 'dws.dws_ml_manual_alloc',
    'dws.cfg_skill_type', 'dws.cfg_index_parameters', 'dws.cfg_display_score']);

select dws.register_display_score(index_type, 'DWS_RELATION_INDEX', 'dws.dws_member_assistant_relation_index', raw_column, display_column)
from (values ('RS', 'rs_raw', 'rs_display'), ('MS', 'ms_raw', 'ms_display'), ('ML', 'ml_raw', 'ml_display')) as s (index_type, raw_column, display_column);
