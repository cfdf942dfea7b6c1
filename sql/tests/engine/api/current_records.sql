select observe('1', '{"n": 10}'), observe('2', '{"n": 20}'), observe('3', '{"n": 30}');
select observe('1', '{"n": 11}'), observe('2', null);
select test.expect($$select record_key, payload ->> 'n' as n from ods.things_current$$, '
  record_key | n
  1          | 11
  3          | 30');

select etl.register_model('dm.things', $$
  select site_id, record_key, (payload ->> 'n')::integer as n from ods.things_current$$, 'shop');
select etl.register_model('dm.typed', $$
  select record_key::bigint as id, payload ->> 'n' as n from ods.things_current$$, 'shop');
select test.expect($$select model, source, traced_by from etl.models where pipeline = 'shop'$$, '
  model     | source     | traced_by
  dm.things | ods.things | record_key
  dm.typed  | ods.things | id');
select meta.install_triggers('ods.things');
call etl.run_stale('shop');

-- A row that is spoilt by hand stays so, which shows that only the changed keys are recomputed.
update dm.things set n = -1 where record_key = '3';
select observe('1', null), observe('2', '{"n": 22}');
call etl.run_stale('shop');
select test.expect('dm.things', '
  record_key | n
  2          | 22
  3          | -1');

select etl.add_site(7, 'shop');
select observe('2', '{"n": 70}', 7);
select test.expect($$select site_id, payload ->> 'n' as n from ods.things_current where record_key = '2'$$, '
  site_id | n
  0       | 22
  7       | 70');
