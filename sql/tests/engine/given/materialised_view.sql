-- Given rows stand in for a materialised view, which its task then does not refresh.
create materialized view takings as select day, sum(amount) as amount from sale group by day;
create procedure refresh_takings(p_site_id bigint) language sql as 'refresh materialized view takings';
select etl.watch('sale', 'day');
select etl.register_task('TAKINGS_VIEW', 'sales', 'DWS', 'refresh_takings', 'takings', '{sale}', 'snapshot');
select etl.register_task('COPY', 'sales', 'DWS', 'copy_takings', 'copied', '{takings}');
call expect_given_takings();
