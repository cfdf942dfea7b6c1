create table dwd.dwd_thing (
  record_key text primary key, low integer, high integer, note text,
  constraint in_order check (low <= high), constraint explained check (record_key <> '5' or note is not null));
select etl.register_mapping('DWD_THING', 'things', 'dwd.dwd_thing', 'fact', array[
  ['low', 'from', 'etl.read_bigint', 'optional'], ['high', 'to', 'etl.read_bigint', 'optional'],
  ['note', 'note', 'etl.read_text', 'optional']]);

select observe(key, payload::json) from (values
  ('1', '{"from": 9, "to": 10}'), ('2', '{"from": 10, "to": 9}'), ('3', '{"from": 10}'),
  ('4', '{"from": "x", "to": 9}'), ('5', '{"from": 9, "to": 9}')) t (key, payload);
call dwd.load_dwd_thing(0, '{1,2,3,4,5}');

select test.expect('dwd.dwd_thing', '
  record_key | low
  1          | 9
  3          | 10');
select test.expect('etl.rejects', '
  record_key | field      | value
  2          | from, to   | ["10", "9"]
  4          | from       | x
  5          | @key, note | ["5", null]');
