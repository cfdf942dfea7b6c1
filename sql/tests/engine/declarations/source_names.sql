-- A name that River would refuse for a queue is refused at once, since it would keep every worker from starting.
select etl.register_source('till_2', 'sales', 'http://127.0.0.1:1');
select test.expect_error($$select etl.register_source('till_', 'sales', 'http://127.0.0.1:1')$$, 'single underscores');
select test.expect_error($$select etl.register_source('my__till', 'sales', 'http://127.0.0.1:1')$$, 'single underscores');
