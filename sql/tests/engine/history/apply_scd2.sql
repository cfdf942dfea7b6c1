create table items (sku text, changed_at timestamptz, details json, place point);
create table dwd.dim_item (
  sku text, details json, place point, valid_from timestamptz, valid_to timestamptz, is_current boolean,
  primary key (sku, valid_from));
create procedure apply(is_log boolean default false) language plpgsql as $$
begin
  call etl.apply_scd2('dwd.dim_item', 'items', 'sku', 'changed_at', is_log => is_log);
end $$;
insert into items values ('a', '2026-03-01', '{"size": 1}', '(1,1)'), ('b', '2026-03-01', null, null);
call apply();

-- A table that is updated in place has no past to build from.
update items set details = '{"size": 2}', changed_at = '2026-03-02' where sku = 'a';
select test.expect_error('call apply()', 'public.items has one row for each sku');
call apply(is_log => true);
delete from items where sku = 'b';
select test.expect_error('call apply()', 'seems to hold only the current state');

-- Types without an = are tracked too.
insert into items values ('a', '2026-03-03', '{"size": 2}', '(1,1)'), ('a', '2026-03-04', '{"size": 3}', '(1,1)');
call apply();
select test.expect('select sku, details::text, valid_from from dwd.dim_item', $$
  sku | details     | valid_from
  a   | {"size": 2} | -infinity
  a   | {"size": 3} | 2026-03-04 $$);
