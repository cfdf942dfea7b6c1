-- Refuses a name, if one is given, that is no column of a table.
create or replace function meta.check_column(p_table regclass, p_column text)
returns void language sql stable strict set search_path = pg_catalog, pg_temp as $$
  select meta.check_name('column of ' || p_table, p_column,
    array(select attname::text from pg_attribute where attrelid = p_table and attnum > 0 and not attisdropped))
$$;
