-- Each member is scored in at most one index. The edges of the rules, and the high-balance exception.
call test.visits(1, '{1, 20, 30}');   -- the first visit was 30 days ago: NEW
call test.visits(2, '{1, 20, 31}');   -- OLD
call test.visits(3, '{1, 1, 500}');   -- two visit days: NEW
call test.visits(4, '{59, 400, 500}');
call test.visits(5, '{60, 61, 62}');  -- STOP
call test.visits(6, '{200, 210, 220}');
call test.visits(8, '{300}');
select test.dwd('dwd_recharge_order', $$
  biz_date   | member_id
  2026-05-02 | 6
  2026-06-30 | 7
$$);
select test.dwd('dwd_settlement_head', $$
  biz_date   | member_id | settle_type | goods_amount
  2026-06-30 | 9         | 3           | 10
$$);
select test.dwd('dim_member_card_account', $$
  card_id | member_id | card_type_name | balance
  1       | 5         | 储值卡         | 999.99
  2       | 8         | 储值卡         | 1000
  3       | 9         | 储值卡         | 5000
$$);
create view test.segments as
select array(select member_id from dws.dws_member_newconv_index order by 1) as new, array(select member_id from dws.dws_member_winback_index order by 1) as old;
call test.build();
select test.expect('test.segments', $$
  new     | old
  {1,3,7} | {2,4,6}
$$);
select test.expect('select days_since_visit, overdue_score from dws.dws_member_winback_index where member_id = 6', $$
  days_since_visit | overdue_score
  200              | 0.25
$$);

insert into dws.cfg_index_parameters (index_type, param_name, param_value)
values ('WBI', 'enable_stop_high_balance_exception', 1), ('WBI', 'new_days_threshold', 31);
call etl.run_stale('feiqiu');
select test.expect('test.segments', $$
  new       | old
  {1,2,3,7} | {4,6,8}
$$);
