-- A shop with an API of customers and orders, and a table of its own. A customer is known by an address.
select etl.register_pipeline('shop', has_sites => true), etl.add_site(1, 'shop'), etl.add_site(2, 'shop');
select etl.register_source('till', 'shop', 'http://127.0.0.1:1');
select etl.register_endpoint('till', 'customers', path => '/customers', list_path => 'data', key_field => 'email');
select etl.register_endpoint('till', 'orders', path => '/orders', list_path => 'data', record_path => 'order');

create table dwd.customer (
  site_id bigint, email text, name text, age bigint, valid_from timestamptz, valid_to timestamptz, is_current boolean,
  primary key (site_id, email, valid_from));
create table dwd.sale (site_id bigint, id bigint, buyer text, amount numeric, primary key (site_id, id));
select etl.register_mapping('CUSTOMER', 'customers', 'dwd.customer', 'dimension', key_column => 'email',
  fields => '{{name, name, etl.read_text, optional}, {age, age, etl.read_bigint, optional}}');
select etl.register_mapping('SALE', 'orders', 'dwd.sale', 'fact', key_column => 'id',
  fields => '{{buyer, buyer, etl.read_text, presence}, {amount, amount, etl.read_money, value}}');

create table visit (id int primary key, site_id bigint, email text, note text, tip numeric);
select etl.register_model('dws.spent', 'select site_id, buyer, sum(amount) as amount from dwd.sale group by 1, 2',
  pipeline => 'shop');
select etl.register_model('dws.tips', 'select site_id, email, sum(tip) as tip from visit group by 1, 2',
  pipeline => 'shop');

select etl.register_person('customer', 'ods.customers', '@key');
select etl.register_person('customer', 'ods.orders', 'contact.email', blank => '{buyer,contact,lines.*note}');
select etl.register_person('customer', 'visit', 'email', blank => '{email,note}');

create procedure test.load() language sql as $$
  insert into ods.customers (site_id, record_key, observed_at, payload) values
    (1, 'ann@example.com', '2025-01-01', '{"name": "Ann Old"}'),
    (1, 'ann@example.com', '2025-01-02', '{"name": "Ann New", "age": "Ann is 30"}'),
    (1, 'ann@example.com', '2025-01-03', '{"name": "Ann New"}'),
    (1, 'bob@example.com', '2025-01-01', '{"name": "Bob", "age": "forty"}'),
    (1, 'bob@example.com', '2025-01-02', '{"name": "Bob"}'),
    (2, 'ann@example.com', '2025-01-01', '{"name": "Ann Two"}');
  insert into ods.orders (site_id, record_key, observed_at, payload) values
    (1, '1', '2025-01-01', '{"order": {"Buyer": "Ann New", "contact": {"EMAIL": "ann@example.com"}, "amount": 5.50,
      "lines": [{"item": "tea", "gift_note": "from Ann"}]}}'),
    (1, '2', '2025-01-01', '{"order": {"buyer": "Bob", "contact": {"email": "bob@example.com"}, "amount": 7}}');
  call etl.run_stale('shop');
$$;
call test.load();
insert into visit values (1, 1, 'ann@example.com', 'Ann came late', 2), (2, 1, 'bob@example.com', 'on time', 3);
call etl.run_stale('shop');

-- The tables, of the data and of the engine, in which a text stands.
create function test.holders(p_text text) returns table (name text) language sql as $$
  select c.oid::regclass::text from pg_class as c
  where c.relkind = 'r' and c.relnamespace::regnamespace::text in ('public', 'ods', 'dwd', 'dws', 'meta', 'river')
    and c.relname !~ '^etl_(release|routine)'
    and query_to_xml(format('select from %s as t where t::text ~ %L', c.oid::regclass, p_text), true, false, '')::text
      ~ '<row'
$$;
