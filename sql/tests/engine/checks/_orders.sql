-- Two snapshots, neither of which reads the other, copy an application's orders and customers.
create table app_order (id int, customer_id int, status text);
create table app_customer (id int);
create table orders (like app_order);
create table customers (id int primary key);
create procedure copy_orders(p_site_id bigint) language sql as $$
  delete from orders;
  insert into orders table app_order;
$$;
create procedure copy_customers(p_site_id bigint) language sql as $$
  delete from customers;
  insert into customers table app_customer;
$$;

select etl.register_pipeline('sales');
select etl.watch('app_order'), etl.watch('app_customer');
select etl.register_task('A_ORDERS', 'sales', 'DWS', 'copy_orders', 'orders', '{app_order}', 'snapshot');
select etl.register_task('B_CUSTOMERS', 'sales', 'DWS', 'copy_customers', 'customers', '{app_customer}', 'snapshot');
