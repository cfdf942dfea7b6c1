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
