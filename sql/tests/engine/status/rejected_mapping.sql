-- A mapping that rejects every record fails its site until those records are mended. One bad among good ones does not.
select etl.register_source('till', 'shop', 'http://127.0.0.1:1');
select etl.register_endpoint('till', 'tips', '/tips', optional => true);
create table dwd.tip (site_id bigint, tip_id bigint, amount numeric, primary key (site_id, tip_id));
select etl.register_mapping('TIP', 'tips', 'dwd.tip', kind => 'fact', key_column => 'tip_id',
  fields => array[['amount', 'amount', 'etl.read_money', 'value']]);
create procedure test.land(p_ids integer[], p_amount text) language plpgsql as $$
begin
  insert into ods.tips (site_id, record_key, observed_at, payload)
  select 0, id, clock_timestamp(), json_build_object('id', id, 'amount', p_amount) from unnest(p_ids) as id;
  call etl.run_stale('shop');
end $$;
create view rejected as select message from etl.findings where pipeline = 'shop' and kind = 'rejected' and is_fault;

call test.land('{1,2,3}', 'a lot');
select test.expect_same('state', $$select 'failing' as state, 'TIP: every record of a load was set aside' as reason$$);
call test.land('{4}', '1');
select test.expect_same('state', $$select 'failing' as state$$);
call test.land('{1,2}', '1');
select test.expect_none('rejected');

select etl.mark_stale('TIP');
call etl.run_stale('shop');
select test.expect_none('rejected');
