-- A small wholesale trade, with tables like those of TPC-H and data of its own.
create table region (r_regionkey int primary key, r_name text);
create table nation (n_nationkey int primary key, n_name text, n_regionkey int);
create table supplier (s_suppkey int primary key, s_name text, s_nationkey int, s_balance numeric, s_comment text);
create table customer (
  c_custkey int primary key, c_name text, c_nationkey int, c_phone text, c_balance numeric, c_segment char(10));
create table part (
  p_partkey int primary key, p_name text, p_brand varchar(10), p_type text, p_size int, p_container text);
create table partsupp (
  ps_partkey int, ps_suppkey int, ps_quantity int, ps_cost numeric(12, 2), primary key (ps_partkey, ps_suppkey));
create table orders (
  o_orderkey bigint primary key, o_custkey int, o_status char(1), o_total numeric, o_date date, o_priority text,
  o_comment text);
create table lineitem (
  l_orderkey bigint, l_partkey int, l_suppkey int, l_quantity int, l_price numeric, l_discount numeric, l_tax numeric,
  l_flag char(1), l_status char(1), l_shipdate date, l_commitdate date, l_receiptdate date, l_mode text);
create index on lineitem (l_orderkey);
create index on lineitem (l_partkey);
create index on orders (o_custkey);

-- A number below p_limit that looks random, and is the same on every server.
create function draw(p_seed bigint, p_salt text, p_limit int) returns int language sql immutable
return ('x' || left(md5(p_seed || p_salt), 7))::bit(28)::int % p_limit;

create function new_orders(p_first int, p_last int) returns setof orders language sql as $$
  select n, 1 + draw(n, 'customer', 30), (array['F', 'O'])[1 + draw(n, 'status', 2)], 100 + draw(n, 'total', 900),
    date '2024-01-01' + draw(n, 'date', 700), (array['1-URGENT', '2-HIGH', '3-LOW'])[1 + draw(n, 'priority', 3)],
    (array['special requests', '', ''])[1 + draw(n, 'comment', 3)]
  from generate_series(p_first, p_last) as n
$$;

create function new_lines(p_first int, p_last int) returns setof lineitem language sql as $$
  select o, part, 1 + (part + 3 * draw(n, 'supplier', 3)) % 10, 1 + draw(n, 'quantity', 50), 10 + draw(n, 'price', 990),
    draw(n, 'discount', 10) * 0.01, draw(n, 'tax', 8) * 0.01, (array['A', 'N', 'R'])[1 + draw(n, 'flag', 3)],
    (array['F', 'O'])[1 + draw(n, 'status', 2)], shipped, shipped + draw(n, 'commit', 30) - 5,
    shipped + draw(n, 'receipt', 30), (array['AIR', 'MAIL', 'SHIP'])[1 + draw(n, 'mode', 3)]
  from generate_series(p_first, p_last) as o, generate_series(o * 10, o * 10 + draw(o, 'lines', 5)) as n,
    lateral (select 1 + draw(n, 'part', 40), date '2024-01-01' + draw(o, 'date', 700) + draw(n, 'ship', 90))
      as l (part, shipped)
$$;

insert into region values (0, 'EAST'), (1, 'WEST');
insert into nation select n, 'N' || n, n % 2 from generate_series(0, 5) as n;
insert into supplier
select n, 'S' || n, n % 6, draw(n, 'balance', 1000), case when n = 7 then 'complaints' else '' end
from generate_series(1, 10) as n;
insert into customer
select n, 'C' || n, n % 6, 11 + n % 4 || '-555', draw(n, 'balance', 1000), (array['BUILDING', 'CARS'])[1 + n % 2]
from generate_series(1, 40) as n;
insert into part
select n, (array['green', 'red'])[1 + draw(n, 'name', 2)], 'B' || n % 3,
  (array['PROMO BRASS', 'PLAIN BRASS', 'PLAIN STEEL'])[1 + draw(n, 'type', 3)], 1 + draw(n, 'size', 9),
  (array['BOX', 'BAG'])[1 + draw(n, 'container', 2)]
from generate_series(1, 40) as n;
insert into partsupp
select p, 1 + (p + 3 * n) % 10, draw(p * 3 + n, 'quantity', 500), 1 + draw(p * 3 + n, 'cost', 90)
from generate_series(1, 40) as p, generate_series(0, 2) as n;
insert into orders select * from new_orders(1, 200);
insert into lineitem select * from new_lines(1, 200);
analyze region, nation, supplier, customer, part, partsupp, orders, lineitem;
