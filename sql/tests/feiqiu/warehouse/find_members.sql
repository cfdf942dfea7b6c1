-- Every member is found, with a sale or without, and a visit says what the card paid.
select test.dwd('dim_member', $$
  member_id | nickname | mobile
  1         | Li Ａ    | 13800130001
  2         | 王五     | 13900230001
$$);
select test.dwd('dim_member_card_account', $$
  card_id | member_id | card_type_name | balance
  1       | 2         | 储值卡         | 500
$$);
select test.dwd('dwd_settlement_head', $$
  biz_date   | member_id | table_amount | pay_amount | balance_amount | gift_card_amount | member_discount_amount
  2026-03-01 | 1         | 100          | 20         | 70             | 15               | 10
$$);
call test.build();
select test.expect($$
  select search, array(select dws.find_members(1, search) order by 1) as ids
  from unnest('{0001,３０００１,230001,+86 138-0013-0001,001,1380,li a,王,2,%}'::text[]) as search$$, $$
  search            | ids
  0001              | {1,2}
  ３０００１        | {1,2}
  230001            | {2}
  +86 138-0013-0001 | {1}
  001               | {}
  1380              | {}
  li a              | {1}
  王                | {2}
  2                 | {2}
  %                 | {}
$$);
-- A right guess at the masked digits finds the same members as a wrong one.
select test.expect($$
  select search, array(select dws.find_members(1, search, is_masked => true) order by 1) as ids
  from unnest('{30001,40001,00130001,99990001,13800130001,13899990001,13700130001,13800130002}'::text[]) as search$$, $$
  search      | ids
  30001       | {1,2}
  40001       | {1,2}
  00130001    | {1,2}
  99990001    | {1,2}
  13800130001 | {1}
  13899990001 | {1}
  13700130001 | {}
  13800130002 | {}
$$);
-- A short number shows two digits, and a country's code takes the place of the first three.
select test.dwd('dim_member', $$
  member_id | nickname | mobile
  3         | Bo       | 5550177
  4         | Cy       | +8613700138888
$$);
select test.expect($$
  select search, array(select dws.find_members(1, search) order by 1) as in_full,
    array(select dws.find_members(1, search, is_masked => true) order by 1) as masked
  from unnest('{0177,9977,0178,5550177,13700138888,13900138888,40001}'::text[]) as search$$, $$
  search      | in_full | masked
  0177        | {3}     | {3}
  9977        | {}      | {3}
  0178        | {}      | {}
  5550177     | {3}     | {3}
  13700138888 | {4}     | {4}
  13900138888 | {}      | {4}
  40001       | {}      | {1,2}
$$);
select test.expect('select * from dws.v_console_member where member_id = 2', $$
  segment | consume_amount_total | cash_card_balance
  no_sale | 0                    | 500
$$);
select test.expect('dws.v_console_visit', $$
  gross_amount | card_amount | pay_amount | other_discounts
  100          | 70          | 20         | 10
$$);
