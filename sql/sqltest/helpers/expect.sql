create function test.expect(query text, rows text)
returns void language sql as $$
  -- The empty first branch gives the written values the types of the query's columns.
  select test.compare(test.query(query),
    'select * from got where false' || coalesce(string_agg(' union all select ' || test.list('%L', cells), '') filter (where line > 1), ''),
    min(cells) filter (where line = 1))
  from test.cells(rows)
$$;
comment on function test.expect is 'Fails unless a query or table gives exactly these rows, in any order. Only the columns in the header count.';
