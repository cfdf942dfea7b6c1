-- Overlapping rules and impossible values are refused. Rules that only touch, or are another hall's, are not.
call test.pay_rules();
insert into dws.cfg_bonus_rules (site_id, effective_from, effective_to, rule_type, amount, min_hours) values (1, '2026-01-01', '2026-01-31', 'SPRINT', 50, 5);

select test.expect_error('insert into dws.' || statement, message)
from (values
  ($$cfg_performance_tier values (1, '2030-01-01', null, 'A', 5, 1, 0)$$, 'tiers_of_one_code_do_not_overlap'),
  ($$cfg_performance_tier values (1, '2025-01-01', '2026-01-01', 'C', 10.0, 1, 0)$$, 'tiers_of_equal_hours_do_not_overlap'),
  ($$cfg_performance_tier values (1, '2026-01-01', null, 'C', 20, 1, 35)$$, 'bonus_deduction_ratio_is_from_0_to_1'),
  ($$cfg_performance_tier values (1, '2026-01-01', null, 'C', 'NaN', 1, 0)$$, 'min_hours_is_zero_or_more'),
  ($$cfg_assistant_level_price values (1, '2026-06-01', '2026-06-02', 10, 1, 1)$$, 'prices_of_one_level_do_not_overlap'),
  ($$cfg_assistant_level_price values (1, '2026-06-02', '2026-06-01', 30, 1, 1)$$, 'rule_ends_after_it_starts'),
  ($$cfg_assistant_level_price values (1, '2026-06-01', null, 30, -1, 1)$$, 'base_price_is_zero_or_more'),
  ($$cfg_bonus_rules values (1, default, '2026-01-31', null, 'SPRINT', 60, null, 5)$$, 'rules_with_equal_conditions_do_not_overlap'),
  ($$cfg_bonus_rules values (1, default, '2026-01-01', null, 'sprint', 60)$$, 'rule_type_is_guarantee_sprint_or_top_rank'),
  ($$cfg_skill_type values (1, 1, 'lesson')$$, 'course_is_base_bonus_or_room'),
  ($$cfg_retention values (1, 'dws_order_summary', 400)$$, 'table_is_a_report_that_no_task_reads'),
  ($$cfg_index_parameters values (null, 'WBI', 'w_ovre', 1)$$, 'WBI has no parameter ''w_ovre'': use one of'),
  ($$cfg_index_parameters values (null, 'wbi', 'w_over', 1)$$, 'use one of ML, MS, NCI, OS, RS, WBI'),
  ($$cfg_index_parameters values (null, 'WBI', 'h_recharge', 0)$$, 'h_recharge of WBI cannot be 0'),
  ($$cfg_index_parameters values (null, 'WBI', 'w_re', 'NaN')$$, 'w_re of WBI cannot be NaN'),
  ($$cfg_index_parameters values (null, 'RS', 'compression_mode', 1.5)$$, 'use a whole number from 0 to 2'),
  ($$cfg_index_parameters values (2, 'ML', 'percentile_lower', 95)$$, 'percentile_lower of ML (95) must stay below percentile_upper (95)'),
  ($$cfg_index_parameters values (null, 'NCI', 't2_target_days', 1.5)$$, 'must stay below twice t2_target_days'),
  ($$cfg_index_parameters values (null, 'NCI', 'salvage_start', 70, '2026-01-01', null), (null, 'NCI', 'salvage_end', 90, '2026-01-01', '2026-06-30')$$,
    'salvage_start of NCI (70) must stay below salvage_end (60)')
) as refused (statement, message);
select test.expect_error($$update dws.cfg_assistant_level_price set assistant_level = 10, effective_from = '2027-01-01' where assistant_level = 20$$, 'do_not_overlap');

insert into dws.cfg_performance_tier values (1, '2025-01-01', '2025-12-31', 'A', 0, 1, 0), (2, '2026-01-01', null, 'A', 0, 1, 0);
insert into dws.cfg_bonus_rules values (1, default, '2026-02-01', null, 'SPRINT', 60, null, 5), (1, default, '2026-01-01', null, 'SPRINT', 90, null, 9);
insert into dws.cfg_index_parameters values (null, 'NCI', 'salvage_start', 70), (null, 'NCI', 'salvage_end', 90);
select test.expect_error($$delete from dws.cfg_index_parameters where param_name = 'salvage_end'$$, 'must stay below');
