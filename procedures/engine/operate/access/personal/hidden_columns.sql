-- The personal columns of a table or view, which are kept from readers.
create or replace function meta.hidden_columns(p_relation regclass)
returns name[] language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return array(select column_name from meta.personal_columns where relation = p_relation order by column_number);
end $$;
