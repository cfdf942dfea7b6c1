select table_name, null, 'the table has no comment: say what one row is' from warehouse_table where comment is null
