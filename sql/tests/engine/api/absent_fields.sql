create table dwd.dwd_thing (record_key text primary key, name text, note text, colour text);
select etl.register_mapping('DWD_THING', 'things', 'dwd.dwd_thing', 'fact', array[
  ['name', 'name', 'etl.read_text', 'optional'], ['note', 'note', 'etl.read_text', 'optional'],
  ['colour', 'colour', 'etl.read_text', 'optional']]);
create view reported as
select substring(message from 'had the field "(.*)"') as field from etl.findings where kind = 'absent_field';

call dwd.load_dwd_thing(0);
select test.expect_none('reported');

-- One record in many is enough, and so is a null.
select observe(n::text, case n when 1 then '{"name": null}' else '{"color": "red"}' end::json) from generate_series(1, 150) n;
call dwd.load_dwd_thing(0, '{1}');
select test.expect('reported', e'field \n note \n colour');

select observe('2', '{"note": "x"}');
call dwd.load_dwd_thing(0, '{2}');
select test.expect('reported', e'field \n colour');

update meta.etl_field set api_field = 'color' where column_name = 'colour' and task_code = 'DWD_THING';
call etl.run_stale('shop');
select test.expect_none('reported');
