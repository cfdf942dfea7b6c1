update people set name = 'Ava' where id = 1;
select etl.run_task('dwd.dim_person');

select test.expect_error($$select etl.rebuild('shop')$$, 'nothing to rebuild');
select test.expect_error($$select etl.mark_stale('DWD_DIM_PERSON')$$, 'cannot be stale');
create procedure dwd.fill(p_site_id bigint) language sql as '';
select test.expect_error(
  $$select etl.register_task('FILL', 'shop', 'DIM', 'dwd.fill', 'dwd.dim_person', grain => 'snapshot')$$,
  'dwd.dim_person is a history, so the task FILL cannot fill it too');
select test.expect_error($$select etl.register_history('people', 'dwd.dim_person', '{name}')$$, 'go by the key (id)');
select test.expect_error($$select etl.register_history('dwd.dim_person', 'dwd.twice', '{id}')$$, 'column valid_from');

-- A new calendar has all transforms rebuilt.
select etl.register_model('mart.names', 'select name, count(*) from dwd.dim_person group by 1', 'shop');
call etl.run_stale('shop');
select etl.register_pipeline('shop', 'Europe/Berlin');
call etl.run_stale('shop');
select test.expect('mart.names', e'name \n Ada \n Ava \n Bo \n Cy');

-- A source that has lost most of its rows ends no version.
insert into people (id) select generate_series(4, 30);
select etl.run_task('dwd.dim_person');
truncate people;
select etl.run_task('dwd.dim_person');
select test.expect('select count(*) from dwd.dim_person where is_current', e'count \n 30');
select test.expect('select count(*) from meta.etl_run where is_problem', e'count \n 1');
