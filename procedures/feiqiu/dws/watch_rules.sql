select etl.watch('dws.cfg_index_parameters', 'effective_from', 'effective_to');
select etl.watch('dws.cfg_performance_tier', 'effective_from', 'effective_to');
select etl.watch('dws.cfg_assistant_level_price', 'effective_from', 'effective_to');
select etl.watch('dws.cfg_bonus_rules', 'effective_from', 'effective_to');
select etl.watch('dws.cfg_skill_type');
select etl.watch('dws.cfg_area_category');
select etl.watch('dws.cfg_card_type');
select etl.watch('dws.cfg_retention');
select etl.watch('dws.cfg_display_score');
