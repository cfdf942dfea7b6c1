-- Given rows stand in for a model, which has run before and is stale again.
select etl.register_model('takings', 'select day, sum(amount) as amount from sale group by day', 'sales');
select test.run('takings');
select etl.register_task('COPY', 'sales', 'DWS', 'copy_takings', 'copied', '{takings}');
call expect_given_takings();
