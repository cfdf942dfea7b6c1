-- Orders add up by customer, and one without a customer counts for nobody.
select test.given('public.myshop_orders', $$
  customer | amount
  Ann      | 10.50
  Ann      | 20
  Bo       | 5
           | 99
$$);

select test.run('mart.myshop_customers');

select test.expect('mart.myshop_customers', $$
  customer | order_count | amount
  Ann      | 2           | 30.50
  Bo       | 1           | 5
$$);
