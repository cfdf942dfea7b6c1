-- A table with a key of two columns, one of them text, and its copy in pieces of 7 rows.
select etl.register_pipeline('shop', 'Asia/Shanghai');
create table orders (shop text, id integer, sold_on date, total numeric(8, 2), details json, updated_at timestamptz);
insert into orders
select shop, id, date '2026-03-01' + id % 3, id, '{"a": 1}', timestamptz '2026-03-01 UTC' + id * interval '2 hours'
from unnest(array['north', 'O''Hara \ 100%', '']) as shop, generate_series(1, 10) as id;
select etl.register_copy(source => 'orders', target => 'stg.orders', key => array['shop', 'id'],
  updated_column => 'updated_at', pipeline => 'shop', piece_rows => 7);

-- Runs the copy, and returns the rows that it read, inserted, updated and deleted.
create function run_copy() returns text language plpgsql as $$
declare
  v_run_id bigint := etl.run_task('stg.orders');
begin
  return (select concat_ws(' ', fetched_count, loaded_count, updated_count, deleted_count)
    from meta.etl_run where run_id = v_run_id);
end $$;

create procedure let_a_day_pass() language sql as $$
  update meta.etl_copy set compared_at = compared_at - interval '1 day'
$$;

create procedure expect_equal() language sql as $$
  select test.expect_same('select o::text from stg.orders as o', 'select o::text from orders as o')
$$;
