-- Queries over trade.sql in the shapes of TPC-H's 22. Above each are the tables whose changes are traced, with the
-- model's column, and those whose changes have the whole recomputed.

-- q01: a summary of prices
-- traced: lineitem by l_flag
-- whole: none
select l_flag, l_status, sum(l_quantity) as quantity, sum(l_price * (1 - l_discount)) as revenue,
  sum(l_price * (1 - l_discount) * (1 + l_tax)) as charged, avg(l_discount) as discount, count(*) as lines
from lineitem where l_shipdate <= date '2025-12-01' - interval '90 days'
group by l_flag, l_status order by l_flag, l_status;

-- q02: the cheapest supplier of each part
-- traced: none
-- whole: nation, part, partsupp, region, supplier
select s_balance, s_name, n_name, p_partkey
from part, supplier, partsupp, nation, region
where p_partkey = ps_partkey and s_suppkey = ps_suppkey and s_nationkey = n_nationkey and n_regionkey = r_regionkey
  and p_size < 7 and p_type like '%BRASS' and r_name = 'EAST'
  and ps_cost = (
    select min(ps_cost) from partsupp, supplier, nation, region
    where p_partkey = ps_partkey and s_suppkey = ps_suppkey and s_nationkey = n_nationkey
      and n_regionkey = r_regionkey and r_name = 'EAST')
order by s_balance desc, n_name, s_name, p_partkey limit 100;

-- q03: the largest orders not yet shipped
-- traced: none
-- whole: customer, lineitem, orders
select l_orderkey, sum(l_price * (1 - l_discount)) as revenue, o_date, o_priority
from customer, orders, lineitem
where c_segment = 'BUILDING' and c_custkey = o_custkey and l_orderkey = o_orderkey
  and o_date < '2025-03-15' and l_shipdate > '2025-01-15'
group by l_orderkey, o_date, o_priority order by revenue desc, l_orderkey limit 10;

-- q04: late orders by priority
-- traced: lineitem, orders by o_priority
-- whole: none
select o_priority, count(*) as orders from orders
where o_date >= '2024-07-01' and o_date < date '2024-07-01' + interval '9 months'
  and exists (select from lineitem where l_orderkey = o_orderkey and l_commitdate < l_receiptdate)
group by o_priority order by o_priority;

-- q05: trade within each nation
-- traced: customer, lineitem, nation, orders, region, supplier by n_name
-- whole: none
select n_name, sum(l_price * (1 - l_discount)) as revenue
from customer, orders, lineitem, supplier, nation, region
where c_custkey = o_custkey and l_orderkey = o_orderkey and l_suppkey = s_suppkey and c_nationkey = s_nationkey
  and s_nationkey = n_nationkey and n_regionkey = r_regionkey and r_name = 'EAST' and o_date >= '2024-06-01'
group by n_name order by revenue desc;

-- q06: what small discounts cost
-- traced: none
-- whole: lineitem
select sum(l_price * l_discount) as revenue from lineitem
where l_shipdate >= '2025-01-01' and l_shipdate < '2026-01-01' and l_discount between 0.05 and 0.07 and l_quantity < 24;

-- q07: trade between two nations
-- traced: customer, lineitem, orders, supplier by year
-- whole: nation
select seller, buyer, year, sum(volume) as revenue
from (
  select n1.n_name as seller, n2.n_name as buyer, extract(year from l_shipdate) as year,
    l_price * (1 - l_discount) as volume
  from supplier, lineitem, orders, customer, nation as n1, nation as n2
  where s_suppkey = l_suppkey and o_orderkey = l_orderkey and c_custkey = o_custkey
    and s_nationkey = n1.n_nationkey and c_nationkey = n2.n_nationkey
    and (n1.n_name = 'N1' and n2.n_name = 'N3' or n1.n_name = 'N3' and n2.n_name = 'N1')
    and l_shipdate between '2024-01-01' and '2025-12-31') as shipping
group by seller, buyer, year order by seller, buyer, year;

-- q08: a nation's share of a market
-- traced: customer, lineitem, orders, part, supplier by year
-- whole: nation, region
select year, sum(case when nation = 'N3' then volume else 0 end) / sum(volume) as share
from (
  select extract(year from o_date) as year, l_price * (1 - l_discount) as volume, n2.n_name as nation
  from part, supplier, lineitem, orders, customer, nation as n1, nation as n2, region
  where p_partkey = l_partkey and s_suppkey = l_suppkey and l_orderkey = o_orderkey and o_custkey = c_custkey
    and c_nationkey = n1.n_nationkey and n1.n_regionkey = r_regionkey and s_nationkey = n2.n_nationkey
    and r_name = 'WEST' and o_date between '2024-01-01' and '2025-12-31' and p_type = 'PROMO BRASS') as sales
group by year order by year;

-- q09: profit by nation and year
-- traced: lineitem, nation, orders, part, partsupp, supplier by year
-- whole: none
select nation, year, sum(amount) as profit
from (
  select n_name as nation, extract(year from o_date) as year,
    l_price * (1 - l_discount) - ps_cost * l_quantity as amount
  from part, supplier, lineitem, partsupp, orders, nation
  where s_suppkey = l_suppkey and ps_suppkey = l_suppkey and ps_partkey = l_partkey and p_partkey = l_partkey
    and o_orderkey = l_orderkey and s_nationkey = n_nationkey and p_name like '%green%') as sales
group by nation, year order by nation, year desc;

-- q10: the customers who return most
-- traced: none
-- whole: customer, lineitem, nation, orders
select c_custkey, c_name, sum(l_price * (1 - l_discount)) as revenue, c_balance, n_name
from customer, orders, lineitem, nation
where c_custkey = o_custkey and l_orderkey = o_orderkey and c_nationkey = n_nationkey
  and o_date >= '2024-10-01' and l_flag = 'R'
group by c_custkey, c_name, c_balance, n_name order by revenue desc, c_custkey limit 20;

-- q11: the parts that are much of a nation's stock
-- traced: none
-- whole: nation, partsupp, supplier
select ps_partkey, sum(ps_cost * ps_quantity) as value
from partsupp, supplier, nation
where ps_suppkey = s_suppkey and s_nationkey = n_nationkey and n_name = 'N3'
group by ps_partkey
having sum(ps_cost * ps_quantity) > (
  select sum(ps_cost * ps_quantity) * 0.02 from partsupp, supplier, nation
  where ps_suppkey = s_suppkey and s_nationkey = n_nationkey and n_name = 'N3')
order by value desc;

-- q12: late lines by way of shipping
-- traced: lineitem, orders by l_mode
-- whole: none
select l_mode, sum(case when o_priority in ('1-URGENT', '2-HIGH') then 1 else 0 end) as high,
  sum(case when o_priority not in ('1-URGENT', '2-HIGH') then 1 else 0 end) as low
from orders, lineitem
where o_orderkey = l_orderkey and l_mode in ('MAIL', 'SHIP') and l_commitdate < l_receiptdate
  and l_shipdate < l_commitdate and l_receiptdate >= '2024-06-01'
group by l_mode order by l_mode;

-- q13: customers by their number of orders
-- traced: none
-- whole: customer, orders
select orders, count(*) as customers
from (
  select c_custkey, count(o_orderkey) as orders
  from customer left join orders on c_custkey = o_custkey and o_comment not like '%special%requests%'
  group by c_custkey) as counted
group by orders order by customers desc, orders desc;

-- q14: the share of promotions
-- traced: none
-- whole: lineitem, part
select 100 * sum(case when p_type like 'PROMO%' then l_price * (1 - l_discount) else 0 end)
  / sum(l_price * (1 - l_discount)) as share
from lineitem, part where l_partkey = p_partkey and l_shipdate >= '2025-01-01' and l_shipdate < '2025-07-01';

-- q15: the best supplier
-- traced: supplier by s_suppkey
-- whole: lineitem
with revenue as (
  select l_suppkey, sum(l_price * (1 - l_discount)) as total from lineitem
  where l_shipdate >= '2025-01-01' and l_shipdate < '2025-07-01' group by l_suppkey)
select s_suppkey, s_name, total from supplier, revenue
where s_suppkey = l_suppkey and total = (select max(total) from revenue) order by s_suppkey;

-- q16: suppliers for each kind of part
-- traced: part, partsupp by p_brand
-- whole: supplier
select p_brand, p_type, p_size, count(distinct ps_suppkey) as suppliers
from partsupp, part
where p_partkey = ps_partkey and p_brand <> 'B2' and p_type not like '%STEEL' and p_size in (1, 2, 3, 5, 8)
  and ps_suppkey not in (select s_suppkey from supplier where s_comment like '%complaints%')
group by p_brand, p_type, p_size order by suppliers desc, p_brand, p_type, p_size;

-- q17: revenue from small quantities
-- traced: none
-- whole: lineitem, part
select sum(l_price) / 2 as yearly from lineitem, part
where p_partkey = l_partkey and p_brand = 'B1' and p_container = 'BOX'
  and l_quantity < (select 0.5 * avg(l_quantity) from lineitem where l_partkey = p_partkey);

-- q18: very large orders
-- traced: none
-- whole: customer, lineitem, orders
select c_name, c_custkey, o_orderkey, o_date, o_total, sum(l_quantity) as quantity
from customer, orders, lineitem
where o_orderkey in (select l_orderkey from lineitem group by l_orderkey having sum(l_quantity) > 120)
  and c_custkey = o_custkey and o_orderkey = l_orderkey
group by c_name, c_custkey, o_orderkey, o_date, o_total order by o_total desc, o_orderkey limit 100;

-- q19: revenue from three kinds of sale
-- traced: none
-- whole: lineitem, part
select sum(l_price * (1 - l_discount)) as revenue from lineitem, part
where p_partkey = l_partkey and p_brand = 'B0' and p_container = 'BOX' and l_quantity <= 20 and l_mode = 'AIR'
  or p_partkey = l_partkey and p_brand = 'B1' and p_size <= 5 and l_quantity between 10 and 30 and l_mode = 'AIR'
  or p_partkey = l_partkey and p_brand = 'B2' and p_container = 'BAG' and l_quantity >= 20 and l_mode = 'AIR';

-- q20: suppliers with too much in stock
-- traced: lineitem, nation, part, partsupp, supplier by s_name
-- whole: none
select s_name, s_balance from supplier, nation
where s_nationkey = n_nationkey and n_name in ('N1', 'N3') and s_suppkey in (
  select ps_suppkey from partsupp
  where ps_partkey in (select p_partkey from part where p_name like 'green%')
    and ps_quantity > (
      select 5 * sum(l_quantity) from lineitem
      where l_partkey = ps_partkey and l_suppkey = ps_suppkey and l_shipdate >= '2025-01-01'))
order by s_name;

-- q21: suppliers who alone kept an order waiting
-- traced: none
-- whole: lineitem, nation, orders, supplier
select s_name, count(*) as waits
from supplier, lineitem as l1, orders, nation
where s_suppkey = l1.l_suppkey and o_orderkey = l1.l_orderkey and s_nationkey = n_nationkey
  and o_status = 'F' and l1.l_receiptdate > l1.l_commitdate and n_name in ('N1', 'N3')
  and exists (select from lineitem as l2 where l2.l_orderkey = l1.l_orderkey and l2.l_suppkey <> l1.l_suppkey)
  and not exists (
    select from lineitem as l3
    where l3.l_orderkey = l1.l_orderkey and l3.l_suppkey <> l1.l_suppkey and l3.l_receiptdate > l3.l_commitdate)
group by s_name order by waits desc, s_name limit 100;

-- q22: rich customers with no order
-- traced: none
-- whole: customer, orders
select country, count(*) as customers, sum(c_balance) as balance
from (
  select substring(c_phone from 1 for 2) as country, c_balance from customer
  where substring(c_phone from 1 for 2) in ('11', '12', '13')
    and c_balance > (
      select avg(c_balance) from customer where c_balance > 0 and substring(c_phone from 1 for 2) in ('11', '12', '13'))
    and not exists (select from orders where o_custkey = c_custkey)) as idle
group by country order by country;
