-- A reader that was set by an update is part of the task's code, so replacing it redoes the task.
create table dwd.dwd_thing (record_key text primary key, name text);
select etl.register_mapping('DWD_THING', 'things', 'dwd.dwd_thing', 'fact', array[['name', 'name', 'etl.read_text', 'value']]);
select observe('1', '{"name": "Cue"}');
create function read_name(p_text text) returns text language sql as 'select upper(p_text)';
update meta.etl_field set reader = 'public.read_name' where task_code = 'DWD_THING';
call etl.run_stale('shop');
select test.expect('dwd.dwd_thing', e'name \n CUE');

create or replace function read_name(p_text text) returns text language sql as 'select lower(p_text)';
call etl.run_stale('shop');
select test.expect('dwd.dwd_thing', e'name \n cue');
