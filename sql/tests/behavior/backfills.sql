-- Events come from files, so a backfill that only fetches would do nothing, and is not offered.
select etl.add_site(0, 'behavior');
select test.expect($$
  select name from etl.console_backfills where pipeline = 'behavior' and name in ('api_ods', 'api_full')$$, $$
  name
  api_full
$$);
