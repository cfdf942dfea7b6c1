create table dwd.dwd_thing (
  site_id bigint, record_key text, amount integer, count integer, made_at timestamptz, biz_date date,
  most integer default 100, remark text, total integer generated always as (amount * count) stored,
  primary key (site_id, record_key),
  constraint within_most check (amount <= most), constraint explained check (amount > 0 or remark is not null),
  constraint small check (total < 500), constraint recent check (biz_date >= '2026-01-01'),
  constraint not_here check (site_id <> 0 or amount <> 13));
select etl.register_mapping('DWD_THING', 'things', 'dwd.dwd_thing', 'fact', dated_by => 'made_at', fields => array[
  ['amount', 'amount', 'etl.read_bigint', 'value'], ['count', 'count', 'etl.read_bigint', 'value'],
  ['made_at', 'at', 'etl.read_time', 'value']]);

select observe(key, json_build_object('amount', amount, 'count', count, 'at', at)) from (values
  ('1', 100, 4, '2026-01-01'), ('2', 101, 1, '2026-01-01'), ('3', 0, 1, '2026-01-01'), ('4', 100, 5, '2026-01-01'),
  ('5', 1, 1, '2025-12-31'), ('6', 13, 1, '2026-01-01')) t (key, amount, count, at);
call dwd.load_dwd_thing(0, '{1,2,3,4,5,6}');

select test.expect('dwd.dwd_thing', '
  record_key | total
  1          | 400');
select test.expect($$select record_key, field, split_part(reason, ' ', -1) as rule from etl.rejects$$, '
  record_key | field         | rule
  2          | amount        | within_most
  3          | amount        | explained
  4          | amount, count | small
  5          | at            | recent
  6          | amount        | not_here');
