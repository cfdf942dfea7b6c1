-- One row per customer who has ordered.
-- @unique_key customer
-- @not_null amount
select customer, count(*) as order_count, sum(amount) as amount, max(ordered_at) as last_ordered_at
from public.myshop_orders
where customer is not null
group by customer
