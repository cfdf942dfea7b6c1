-- The statements for what goes with a table's columns when they are dropped.
create or replace function meta.table_extras(p_table regclass)
returns text[] language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return array(
    select pg_get_indexdef(indexrelid) from pg_index
    where indrelid = p_table
      and not exists (select from pg_constraint where conrelid = p_table and conindid = indexrelid)
    union all
    select format('alter table %s add constraint %I %s', p_table, conname, pg_get_constraintdef(oid))
    from pg_constraint where conrelid = p_table and contype in ('c', 'f', 'p', 'u', 'x')
    union all
    select format('comment on column %s.%I is %L', p_table, attname, description)
    from pg_attribute, col_description(attrelid, attnum) as description
    where attrelid = p_table and attnum > 0 and not attisdropped and description is not null
    union all
    select format(statement, p_table) from unnest(meta.grants_on(p_table::text)) as statement);
end $$;
