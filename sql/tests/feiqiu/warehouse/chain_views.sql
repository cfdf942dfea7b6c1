-- Halls of one tenant list the same members and cards, which count once. Another tenant's equal ids are other people.
select etl.add_site(3, 'feiqiu');
select test.dwd('dim_site', $$
  site_id | shop_id | tenant_id
  1       | 1       | 50
  2       | 2       | 50
$$);
call test.visits(7, '{5, 20}', 100);
call test.visits(7, '{2}', 30, 2);
call test.visits(7, '{1}', 1, 3);
select test.dwd('dim_member_card_account', $$
  site_id | card_id | member_id | card_type_name | balance | observed_at | valid_to   | is_current
  1       | 1       | 7         | 储值卡         | 500     | 2026-06-01  | infinity   | true
  2       | 1       | 7         | 储值卡         | 470     | 2026-06-29  | infinity   | true
  1       | 2       | 7         | 台费卡         | 40      | 2026-06-01  | infinity   | true
  2       | 2       | 7         | 台费卡         | 40      | 2026-06-01  | infinity   | true
  1       | 3       | 7         | 月卡           | 9       | 2026-06-01  | infinity   | true
  2       | 3       | 7         | 月卡           | 9       | 2026-06-01  | 2026-06-29 | false
  3       | 1       | 7         | 储值卡         | 6       | 2026-06-01  | infinity   | true
$$);
call test.build();

select test.expect('dws.v_chain_members', $$
  tenant_id | member_id | site_count | latest_site_id | first_visit_date | last_visit_date | consume_amount_total | cash_card_balance | gift_card_balance
  50        | 7         | 2          | 2              | 2026-06-10       | 2026-06-28      | 230                  | 470               | 40
            | 7         | 1          | 3              | 2026-06-29       | 2026-06-29      | 1                    | 6                 | 0
$$);
select test.expect('dws.v_chain_summary', $$
  tenant_id | site_count | member_count | card_count | cash_card_balance | gift_card_balance
  50        | 2          | 1            | 2          | 470               | 40
            | 1          | 1            | 1          | 6                 | 0
$$);
