-- A mapping that needs a field of a blanked object keeps the record, and its amount.
create table dwd.contact_sale (site_id bigint, id bigint, email text, amount numeric, primary key (site_id, id));
create function test.map(p_need text) returns void language sql as $$
  select etl.register_mapping('CONTACT_SALE', 'orders', 'dwd.contact_sale', 'fact', key_column => 'id', fields => array[
    ['email', 'contact.email', 'etl.read_text', p_need], ['amount', 'amount', 'etl.read_money', 'value']])
$$;

-- One that needs a value there could not, so nothing is erased.
select test.map('value');
select test.expect_error($$select etl.erase_person('customer', 'ann@example.com')$$,
  'dwd.contact_sale.email takes no blank');

select test.map('presence');
call etl.run_stale('shop');
select etl.erase_person('customer', 'ann@example.com');
select test.expect('dwd.contact_sale', $$
  id | email           | amount
  1  |                 | 5.5
  2  | bob@example.com | 7
$$);
select test.expect_none($$select reason from etl.rejects where task_code = 'CONTACT_SALE'$$);
select test.expect_error($$select test.map('value')$$, 'dwd.contact_sale.email takes no blank');
