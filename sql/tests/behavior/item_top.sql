-- Items 1 to 105 are bought once, 105 once more, and 104 is viewed. Item 200 is only viewed.
select set_config('test.lines', string_agg(format('1 %s 5 buy 2017-11-26 10:00:00', item), e'\n'), true) from generate_series(1, 105) as item;
call test.land('a.csv', current_setting('test.lines') || $$
  2 105 5 buy 2017-11-26 10:00:00
  2 104 5 pv  2017-11-26 10:00:00
  2 200 5 pv  2017-11-26 10:00:00
$$);
call etl.run_stale('behavior');

select test.expect('select * from ads.ads_item_top where item_rank not between 5 and 99', $$
  item_rank | item_id | buy_count
  1         | 105     | 2
  2         | 104     | 1
  3         | 1       | 1
  4         | 2       | 1
  100       | 98      | 1
$$);
