create or replace function meta.null_column(p_table regclass, p_row jsonb)
returns text
language plpgsql stable
set search_path = pg_catalog, pg_temp
as $$
begin
  return (
    select attname from pg_attribute
    where attrelid = p_table and attnotnull and p_row -> attname = 'null' order by attnum limit 1);
end $$;

comment on function meta.null_column is 'The first column that is NULL in a row, though its table does not allow that.';
