select test.expect_error($$select etl.erase_person('guest', '1')$$, 'unknown kind of person "guest"');
select test.expect_error($$select etl.erase_person('customer', ' ')$$, 'give the id');
select test.expect_error($$select etl.erase_person('customer', 'x', 9)$$, 'unknown site "9"');
select test.expect_error($$select etl.register_person('customer', 'visit', 'mail')$$, 'unknown column');
select test.expect_error($$select etl.register_person('customer', 'visit', 'email', '{id}')$$, 'NOT NULL');
select test.expect_error($$select etl.register_person('customer', 'ods.orders', '@parent')$$, 'has no @parent');

-- A place that has moved is not passed over in silence.
alter table visit rename to stay;
select test.expect_error($$select etl.erase_person('customer', 'ann@example.com')$$, 'public.visit');
