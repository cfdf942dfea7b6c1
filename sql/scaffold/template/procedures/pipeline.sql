-- Every deploy runs the files under procedures/ again, so they say "or replace" and use etl's declarations.

select etl.register_pipeline('myshop', time_zone => 'UTC', day_start => '00:00');

-- From here on, a change to an order makes its day stale for the procedures that depend on this table.
-- A model needs no such line: Strata finds what it reads.
select etl.watch('public.myshop_orders', time_column => 'ordered_at');
