create domain code as varchar(2);
create table dwd.dwd_thing (
  record_key varchar(4) primary key, name varchar(5), grade char(1), code code, stock smallint check (stock >= 0),
  price numeric(4, 2), pieces integer);
select etl.register_mapping('DWD_THING', 'things', 'dwd.dwd_thing', 'fact', array[
  ['name', 'name', 'etl.read_text', 'optional'], ['grade', 'grade', 'etl.read_text', 'optional'],
  ['code', 'code', 'etl.read_text', 'optional'], ['stock', 'stock', 'etl.read_bigint', 'optional'],
  ['price', 'price', 'etl.read_decimal', 'optional'], ['pieces', 'pieces', 'etl.read_decimal', 'optional']]);

select observe(key, payload::json) from (values
  ('1', '{"name": "Mills", "grade": "A", "code": "DE", "stock": 0, "price": 99.99, "pieces": 2.0}'),
  ('2', '{"name": "Harbour"}'), ('3', '{"grade": "AB"}'), ('4', '{"code": "DEU"}'), ('5', '{"stock": -1}'),
  ('6', '{"stock": 40000}'), ('7', '{"price": 100}'), ('8', '{"pieces": 1.5}'), ('10000', '{}')) t (key, payload);
call dwd.load_dwd_thing(0, '{1,2,3,4,5,6,7,8,10000}');

select test.expect('dwd.dwd_thing', '
  record_key | name  | grade | code | stock | price | pieces
  1          | Mills | A     | DE   | 0     | 99.99 | 2');
select test.expect('etl.rejects', '
  record_key | field  | value
  2          | name   | Harbour
  3          | grade  | AB
  4          | code   | DEU
  5          | stock  | -1
  6          | stock  | 40000
  7          | price  | 100
  8          | pieces | 1.5
  10000      | @key   | 10000');
