select etl.register_source('open', 'shop', 'http://127.0.0.1:1');
select etl.register_source('locked', 'shop', 'http://127.0.0.1:1', token_variable => 'LOCKED_TOKEN');
select test.expect_same($$select message, advice from etl.findings where pipeline = 'shop' and kind = 'no_token'$$, $$
  select * from (values
    ('no live worker fetches from open, so nothing is fetched unattended', 'start strata worker'),
    ('no live worker holds the token for locked, so nothing is fetched unattended',
      'start strata worker with LOCKED_TOKEN set')) as v (message, advice)$$);
