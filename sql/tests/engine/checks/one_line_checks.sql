-- A check may name its task by the table. NULL is left to not_null, and values are compared in the column's type.
select etl.register_check('has_id', 'orders', 'not_null', columns => '{id}');
select etl.register_check('known_status', 'public.orders', 'accepted_values', columns => '{status}', accepted => '{new,it''s}');
select etl.register_check('known_customer', 'A_ORDERS', 'accepted_values', columns => '{customer_id}', accepted => '{01}');

insert into app_order values (1, 1, 'new'), (2, 1, 'it''s'), (3, null, null);
select test.run('A_ORDERS');

insert into app_order values (null, 1, 'new');
select test.expect_error($$select test.run('A_ORDERS')$$, 'has_id failed: public.orders has NULL in id in 1 row');
update app_order set id = 4, status = 'lost' where id is null;
select test.expect_error($$select test.run('A_ORDERS')$$, 'public.orders has 1 row whose status is none of new, it''s');

select test.expect_error(format('select etl.register_check(''x'', ''orders'', %s)', arguments), message)
from (values
  ($$'not_null'$$, 'needs columns'),
  ($$'not_null', columns => '{id}', accepted => '{1}'$$, 'takes no accepted values'),
  ($$'not_null', columns => '{id}', parent => 'customers'$$, 'takes no parent'),
  ($$'accepted_values', columns => '{id}', accepted => '{null}'$$, 'needs accepted values'),
  ($$'accepted_values', columns => '{id,status}', accepted => '{1}'$$, 'takes one column'),
  ($$'accepted_values', columns => '{id}', accepted => '{one}'$$, 'invalid input syntax for type integer'),
  ($$'relationships', columns => '{id}'$$, 'needs a parent table'),
  ($$'relationships', columns => '{id,status}', parent => 'customers'$$, 'as many parent_columns as columns'),
  ($$'relationships', columns => '{id}', parent => 'customers', parent_columns => '{no}'$$, 'column of public.customers "no"')
) as refused (arguments, message);
