-- A snapshot runs at each site at which anything has, though what it reads has no row there.
create table complaint (day date);
create table complaint_count (n bigint);
create table doubled (n bigint);
create procedure build_count(p_site_id bigint) language sql as $$
  delete from complaint_count;
  insert into complaint_count select count(*) from complaint;
$$;
create procedure build_doubled(p_site_id bigint) language sql as $$
  delete from doubled;
  insert into doubled select 2 * n from complaint_count;
$$;
select etl.watch('complaint', 'day');
select etl.register_task('COUNT', 'sales', 'DWS', 'build_count', 'complaint_count', '{complaint}', 'snapshot');
select etl.register_task('DOUBLED', 'sales', 'DWS', 'build_doubled', 'doubled', '{COUNT}', 'snapshot');
call etl.run_stale('sales');
select test.expect('doubled', e'n \n 0');

-- So does one that is declared later.
create table later (n bigint);
create procedure build_later(p_site_id bigint) language sql as 'insert into later select count(*) from complaint';
select etl.register_task('LATER', 'sales', 'DWS', 'build_later', 'later', '{complaint}', 'snapshot');
call etl.run_stale('sales');
select test.expect('later', e'n \n 0');
