-- A history runs after a task that has come to fill its source, also under a view.
create view named as select id, name from people;
select etl.register_history('named', 'dwd.dim_name', '{id}', 'shop');
create procedure fill_people(p_site_id bigint) language sql as '';
select etl.register_task('PEOPLE', 'shop', 'STG', 'fill_people', 'people', grain => 'snapshot');
select test.expect($$select etl.downstream('PEOPLE') as task$$, e'task \n DWD_DIM_NAME \n DWD_DIM_PERSON');

-- It goes on with the versions of a dimension that etl.apply_scd2 has built.
create table towns (id integer primary key, name text, changed_at timestamptz);
insert into towns values (1, 'Kristiania', '1900-01-01');
create table dwd.dim_town (id integer, name text, valid_from timestamptz, valid_to timestamptz, is_current boolean);
create procedure dwd.load_town(p_site_id bigint) language plpgsql as $$
begin
  call etl.apply_scd2('dwd.dim_town', 'towns', 'id', 'changed_at');
end $$;
select etl.register_task('DIM_TOWN', 'shop', 'DIM', 'dwd.load_town', 'dwd.dim_town', grain => 'snapshot');
select etl.run_task('DIM_TOWN');
update towns set name = 'Oslo', changed_at = '1925-01-01';
select test.expect_error($$select etl.run_task('DIM_TOWN')$$, 'seems to hold only the current state');
select test.expect_error($$
  select meta.mark_for_rebuild('shop', 0); call etl.run_stale('shop') $$, 'seems to hold only the current state');

select etl.drop_task('DIM_TOWN'), etl.register_history('towns', 'dwd.dim_town', '{id}', 'shop');
select etl.run_task('dwd.dim_town');
select test.expect('dwd.dim_town', e'name | is_current \n Kristiania | false \n Oslo | true');
select test.expect_none($$select * from meta.etl_mark where task_code = 'DWD_DIM_TOWN'$$);
