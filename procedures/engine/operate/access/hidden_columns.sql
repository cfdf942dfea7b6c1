-- The columns of a table or view that are kept from readers.
create or replace function meta.hidden_columns(p_relation regclass)
returns name[] language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return array(
    select attname from pg_attribute
    where attrelid = p_relation and attnum > 0 and not attisdropped and meta.is_hidden_column(attname, atttypid));
end $$;
