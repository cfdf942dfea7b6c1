-- A row that is dated far ahead does not move "data through", before or after it is deleted.
insert into sale values ('2026-03-01', 1), ('9999-12-31', 1), ('infinity', 1), ('0044-03-15 BC', 1);
call etl.run_stale('shop');
delete from sale where day > '2026-03-01';
call etl.run_stale('shop');
select test.expect($$select state, data_through from etl.status where pipeline = 'shop'$$, $$
  state | data_through
  fresh | 2026-03-02 00:00Z
$$);

-- Any day may bound a window.
select etl.mark_stale('SALE_DAILY', 0, date '9999-12-31', date '10000-01-01');
select etl.mark_stale('SALE_DAILY', 0, timestamptz '0044-03-15 01:00Z BC', timestamptz '0044-03-15 02:00Z BC');
select test.expect($$select window_start, window_end from etl.stale where pipeline = 'shop'$$, $$
  window_start         | window_end
  0044-03-15 00:00Z BC | 0044-03-16 00:00Z BC
  9999-12-31 00:00Z    | 10000-01-01 00:00Z
$$);

-- The last day that an application knows means "for ever", and so all that is built from the start on.
call etl.run_stale('shop');
select etl.mark_stale('SALE_DAILY', 0, date '2026-01-01', date '9999-12-31');
select test.expect($$select window_start, window_end from etl.stale where pipeline = 'shop'$$, $$
  window_start      | window_end
  2026-03-01 00:00Z | 2026-03-02 00:00Z
$$);
select test.expect_error($$select etl.mark_stale('SALE_DAILY', 0, date '294276-12-30', date '294276-12-31')$$,
  'is not a date or a time');

-- A model keeps the very first and last days too.
select etl.register_model('dws.by_month', $$select date_trunc('month', day::timestamp) as month, sum(amount) as amount
  from sale group by 1$$, 'shop');
select etl.register_task('MONTHS', 'shop', 'DWS', 'etl.no_transform', depends_on => '{dws.by_month}');
call etl.run_stale('shop');
insert into sale values ('4713-01-01 BC', 1), ('294276-12-31', 1);
call etl.run_stale('shop');
select test.expect_same('select count(*) from dws.by_month', 'select 4::bigint as count');
