-- Tables, but for those of models, which need none.
-- A migration runs once: to change a table later, add 00002_something.sql.

-- +goose Up
create table public.myshop_orders (
  order_id bigint generated always as identity primary key,
  ordered_at timestamptz not null default now(),
  amount numeric not null,
  customer text
);
create index on public.myshop_orders (ordered_at);
create index on public.myshop_orders (customer);
comment on table public.myshop_orders is 'One row per order. It stands for a table that your application writes.';

create table dws.dws_myshop_sales_daily (
  stat_date date primary key,
  order_count integer not null,
  amount numeric not null
);
comment on table dws.dws_myshop_sales_daily is 'One row per day with orders.';
