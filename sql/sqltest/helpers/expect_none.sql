create function test.expect_none(query text)
returns void language sql as $$
  select test.expect_same(query, format('select * from (%s) as q where false', test.query(query)))
$$;
comment on function test.expect_none is 'Fails, showing the rows, unless a query or table has none.';
