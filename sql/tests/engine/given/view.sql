-- Given rows stand in for an aggregate view.
create view takings as select day, sum(amount) as amount from sale group by day;
select etl.watch('sale', 'day');
select etl.register_task('COPY', 'sales', 'DWS', 'copy_takings', 'copied', '{takings}');
call expect_given_takings();
