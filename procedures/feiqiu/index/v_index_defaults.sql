create or replace view dws.v_index_defaults as
select index_type, param_name, default_value::numeric, min_value::numeric, max_value::numeric, is_whole, meaning
from (values
  ('{WBI,NCI}', 'lookback_days_recency', 60, 1, 3650, true, 'Days without a visit or a top-up after which a member is no longer scored'),
  ('{WBI,NCI}', 'visit_lookback_days', 180, 1, 3650, true, 'Days of visits behind the gaps and the value'),
  ('{WBI,NCI}', 'new_visit_threshold', 2, 0, 1000, true, 'A member with at most this many visit days is new'),
  ('{WBI,NCI}', 'new_days_threshold', 30, 0, 3650, true, 'A member is new for this many days after the first visit'),
  ('{WBI,NCI}', 'enable_stop_high_balance_exception', 0, 0, 1, true, '1 keeps scoring a lapsed member who has a high cash balance'),
  ('{WBI,NCI}', 'high_balance_threshold', 1000, 0, 1e9, false, 'The cash balance that counts as high'),
  ('{WBI,NCI}', 'h_recharge', 7, 0.01, 36500, false, 'Half-life of a top-up, in days'),
  ('{WBI,NCI}', 'amount_base_M0', 300, 0.01, 1e9, false, 'Scale of spending in the value'),
  ('{WBI,NCI}', 'balance_base_B0', 500, 0.01, 1e9, false, 'Scale of the cash balance in the value'),
  ('{WBI}', 'overdue_alpha', 2, 0.01, 20, false, 'Exponent of the share of shorter gaps'),
  ('{WBI}', 'overdue_weight_halflife_days', 30, 0.01, 36500, false, 'Half-life of a gap''s weight, in days'),
  ('{WBI}', 'w_over', 2, 0, 1e6, false, 'Weight of overdue'),
  ('{WBI}', 'w_drop', 1, 0, 1e6, false, 'Weight of drop'),
  ('{WBI}', 'w_re', 0.4, 0, 1e6, false, 'Weight of recharge'),
  ('{WBI}', 'w_value', 1.2, 0, 1e6, false, 'Weight of value'),
  ('{WBI}', 'call_min_days', 7, 2, 3650, true, 'Days away before a member can be due for a call'),
  ('{WBI}', 'call_min_lateness', 0.8, 0, 1, false, 'Share of shorter gaps from which a member is due for a call'),
  ('{NCI}', 'no_touch_days_new', 3, 0, 3650, false, 'Days for which a new member is left alone'),
  ('{NCI}', 't2_target_days', 7, 0.01, 3650, false, 'Days within which the next visit is hoped for; need is full at twice this'),
  ('{NCI}', 'salvage_start', 30, 0, 3650, false, 'Days away at which need starts to fade'),
  ('{NCI}', 'salvage_end', 60, 0.01, 3650, false, 'Days away at which need is gone'),
  ('{NCI}', 'welcome_window_days', 3, 0.01, 3650, false, 'Days over which welcome fades'),
  ('{NCI}', 'active_new_visit_threshold_14d', 2, 0, 1000, true, 'Visit days in the last 14 that make a new member active'),
  ('{NCI}', 'active_new_recency_days', 7, 0, 3650, true, 'Days away up to which a new member can be active'),
  ('{NCI}', 'active_new_penalty', 0.2, 0, 1, false, 'Multiplier for an active new member'),
  ('{NCI}', 'w_welcome', 1, 0, 1e6, false, 'Weight of welcome'),
  ('{NCI}', 'w_need', 1.6, 0, 1e6, false, 'Weight of need'),
  ('{NCI}', 'w_re', 0.8, 0, 1e6, false, 'Weight of recharge'),
  ('{NCI}', 'w_value', 1, 0, 1e6, false, 'Weight of value'),
  ('{RS}', 'lookback_days', 60, 1, 3650, true, 'Days of services and ledger shares behind RS, MS, ML and OS'),
  ('{RS}', 'session_merge_hours', 4, 0, 8760, false, 'Longest pause within one meeting'),
  ('{RS}', 'incentive_weight', 1.5, 0, 1e6, false, 'Weight of a meeting with a bonus course'),
  ('{RS}', 'halflife_session', 14, 0.01, 36500, false, 'Half-life of a meeting, in days'),
  ('{RS}', 'halflife_last', 10, 0.01, 36500, false, 'Half-life of the gate on the latest meeting, in days'),
  ('{RS}', 'weight_f', 1, 0, 1e6, false, 'Weight of frequency'),
  ('{RS}', 'weight_d', 0.7, 0, 1e6, false, 'Weight of duration'),
  ('{RS}', 'gate_alpha', 0.6, 0, 20, false, 'Exponent of the gate'),
  ('{OS}', 'min_rs_raw_for_ownership', 0.05, 0, 1e6, false, 'RS that a pair needs to take part'),
  ('{OS}', 'min_total_rs_raw', 0.10, 0, 1e6, false, 'RS that a member''s pairs need together'),
  ('{OS}', 'ownership_main_threshold', 0.60, 0, 1, false, 'Share that MAIN needs'),
  ('{OS}', 'ownership_comanage_threshold', 0.35, 0, 1, false, 'Share that COMANAGE needs'),
  ('{OS}', 'ownership_gap_threshold', 0.15, 0, 1, false, 'Lead over the next share that MAIN needs'),
  ('{MS}', 'halflife_short', 7, 0.01, 36500, false, 'Half-life of the short-term rate, in days'),
  ('{MS}', 'halflife_long', 30, 0.01, 36500, false, 'Half-life of the long-term rate, in days'),
  ('{ML}', 'amount_base', 500, 0.01, 1e9, false, 'Scale of a ledger share'),
  ('{ML}', 'halflife_recharge', 21, 0.01, 36500, false, 'Half-life of a ledger share, in days')
) as p (index_types, param_name, default_value, min_value, max_value, is_whole, meaning)
cross join unnest(index_types::text[]) as index_type
union all
select index_type, param_name, default_value, min_value, max_value, is_whole, meaning
from dws.cfg_display_score
cross join (values
  ('compression_mode', 0, 0, 2, true, '0 none, 1 log1p, 2 asinh'),
  ('percentile_lower', 5, 0, 100, false, 'Percentile that is shown as 0'),
  ('percentile_upper', 95, 0, 100, false, 'Percentile that is shown as 10'),
  ('use_smoothing', 1, 0, 1, true, '0 uses each day''s percentiles as they are'),
  ('ewma_alpha', 0.2, 0.001, 1, false, 'Weight of the new day in the smoothed percentiles')
) as p (param_name, default_value, min_value, max_value, is_whole, meaning);
comment on view dws.v_index_defaults is 'One row per index and parameter that dws.cfg_index_parameters accepts, with its default and its range.';
