-- NCI, worked by hand. Every visit is of 150, so one is worth ln 1.5 and two ln 2.
call test.visits(1, '{1}');
call test.visits(2, '{7, 13}');
call test.visits(3, '{8, 13}');
call test.visits(4, '{45}');
call test.visits(6, '{1, 14}');
select test.dwd('dwd_recharge_order', $$
  biz_date   | member_id
  2026-06-16 | 5
$$);
call test.build();

select test.expect($$
  select member_id, round(welcome_score, 4) as welcome, round(need_score, 4) as need, recharge_score, active_multiplier as k, round(raw_score, 4) as raw
  from dws.dws_member_newconv_index$$, $$
  member_id | welcome | need   | recharge_score | k   | raw
  1         | 0.6667  | 0      | 0              | 1   | 1.0721
  2         | 0       | 0.3636 | 0              | 0.2 | 0.2550
  3         | 0       | 0.4545 | 0              | 1   | 1.4204
  4         | 0       | 0.5    | 0              | 1   | 1.2055
  5         | 0       | 1      | 0.25           | 1   | 1.8
  6         | 0       | 0      | 0              | 1   | 0.6931
$$);
