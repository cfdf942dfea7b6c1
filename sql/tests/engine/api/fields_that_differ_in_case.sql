-- A column takes the field that is spelt as its mapping spells it, wherever that stands, and else one in any case.
create table dwd.dwd_thing (record_key text primary key, small text, big text);
create table dwd.dwd_inner (record_key text primary key, small text, big text);
select etl.register_mapping('DWD_THING', 'things', 'dwd.dwd_thing', 'fact', array[
  ['small', 'no', 'etl.read_text', 'optional'], ['big', 'NO', 'etl.read_text', 'optional']]);
select observe('1', '{"no": "s", "NO": "b", "In": {"NO": "B", "no": "S"}}'), observe('2', '{"NO": "b", "no": "s"}'),
  observe('3', '{"No": "x", "in": {"No": "X"}}');
call dwd.load_dwd_thing(0);
select test.expect('dwd.dwd_thing', '
  record_key | small | big
  1          | s     | b
  2          | s     | b
  3          | x     | x');

select etl.register_mapping('DWD_INNER', 'things', 'dwd.dwd_inner', 'fact', array[
  ['small', 'in.no', 'etl.read_text', 'optional'], ['big', 'in.NO', 'etl.read_text', 'optional']]);
call dwd.load_dwd_inner(0);
select test.expect('dwd.dwd_inner', '
  record_key | small | big
  1          | S     | B
  2          |       |
  3          | X     | X');
