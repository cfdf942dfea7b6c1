create or replace function meta.column_definition(p_column meta.model_column)
returns text language sql immutable set search_path = pg_catalog, pg_temp as $$
  select concat(quote_ident(p_column.name), ' ', p_column.type, ' collate ' || p_column.collation_name)
$$;
