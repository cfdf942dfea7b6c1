create function test.expect_same(query text, expected_query text)
returns void language plpgsql as $$
declare
  v_columns text[];
begin
  execute format('select array(select json_object_keys(to_json(r.*))) from (select q.* from (select) as one left join (%s) as q on false) as r',
    test.query(expected_query))
  into v_columns;
  if v_columns = '{}' then -- As in "select from t", only the number of rows can differ.
    query := format('select true as a_row from (%s) as q', test.query(query));
    expected_query := format('select true as a_row from (%s) as q', test.query(expected_query));
    v_columns := '{a_row}';
  end if;
  perform test.compare(test.query(query), test.query(expected_query), v_columns);
end $$;
comment on function test.expect_same is 'Fails unless two queries or tables give the same rows in the columns of the second.';
