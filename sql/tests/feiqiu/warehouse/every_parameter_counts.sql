-- No parameter of a raw score is accepted and then ignored, and neither end of its range breaks the calculation.
call test.visits(1, '{20, 30, 35, 65}');
call test.visits(2, '{20, 22, 24, 70}');
call test.visits(3, '{1}');
call test.visits(4, '{6, 9}');
call test.visits(5, '{40}');
call test.visits(6, '{90}');
call test.visits(7, '{5, 10, 20}');
call test.visits(8, '{95}');
select test.dwd('dwd_recharge_order', $$
  biz_date   | member_id
  2026-06-01 | 1
  2026-06-01 | 4
$$);
select test.dwd('dim_member_card_account', $$
  card_id | member_id | card_type_name | balance
  1       | 1         | 储值卡         | 500
  2       | 4         | 储值卡         | 500
  3       | 6         | 储值卡         | 5000
$$);
select test.dwd('dwd_assistant_service_log', $$
  member_id | assistant_id | biz_date   | start_use_time      | skill_name | income_seconds
  1         | 1            | 2026-06-28 | 2026-06-28 12:00+08 | 附加课     | 3600
  1         | 1            | 2026-06-28 | 2026-06-28 14:00+08 | 基础课     | 3600
  1         | 2            | 2026-06-20 | 2026-06-20 12:00+08 | 基础课     | 3600
  2         | 1            | 2026-06-20 | 2026-06-20 12:00+08 | 基础课     | 3600
  2         | 2            | 2026-06-20 | 2026-06-20 12:00+08 | 基础课     | 3600
$$);
select dws.replace_ledger(1, '[{"biz_date": "2026-06-09", "member_id": 1, "amount": 1000, "assistant_ids": [1]}]', 'by hand');
call test.build();

-- The row checks stay on. The clash of pairs and the marks are not what is tested, and would only slow this.
alter table dws.cfg_index_parameters disable trigger user, enable trigger parameter_is_known_and_in_range;
insert into dws.cfg_index_parameters (index_type, param_name, param_value) values ('WBI', 'enable_stop_high_balance_exception', 1);

create function test.scores_with(p_index text, p_name text, p_value numeric) returns jsonb language plpgsql as $$
declare
  v_scores jsonb;
begin
  insert into dws.cfg_index_parameters (site_id, index_type, param_name, param_value) select 1, p_index, p_name, p_value where p_value is not null;
  execute format($q$select jsonb_agg(to_jsonb(s) - 'lookback_days' order by s) from dws.%s_index(1, '2026-06-30') as s$q$,
    case p_index when 'WBI' then 'winback' when 'NCI' then 'newconv' else 'relation' end) into v_scores;
  delete from dws.cfg_index_parameters where site_id = 1;
  return v_scores;
end $$;

select test.expect($$
  with usual as materialized (select index_type, test.scores_with(index_type, null, null) as scores from dws.v_index_defaults group by 1)
  select index_type, param_name
  from dws.v_index_defaults join usual using (index_type)
  where param_name not in ('compression_mode', 'percentile_lower', 'percentile_upper', 'use_smoothing', 'ewma_alpha')
    and array[test.scores_with(index_type, param_name, min_value), test.scores_with(index_type, param_name, max_value)] = array[scores, scores]$$, $$
  index_type | param_name
  NCI        | enable_stop_high_balance_exception
  NCI        | high_balance_threshold
$$); -- These two only ever turn STOP into OLD.
