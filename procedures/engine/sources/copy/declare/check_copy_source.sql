-- Refuses a source that could not be copied as declared. It reads only the catalog, so the other server may be down.
create or replace function meta.check_copy_source(p_copy meta.etl_copy)
returns void language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_source regclass := to_regclass(p_copy.source);
  v_name text;
begin
  if not exists (select from pg_class where oid = v_source and relkind in ('r', 'p', 'v', 'm', 'f')) then
    raise exception 'the source % of the % % is no table or view', p_copy.source, p_copy.kind, p_copy.table_name
      using errcode = 'undefined_table';
  elsif p_copy.source = p_copy.table_name then
    raise exception 'the % % cannot be its own source', p_copy.kind, p_copy.table_name
      using errcode = 'invalid_object_definition';
  elsif coalesce(cardinality(p_copy.key_columns), 0) = 0
    or (select count(distinct name) < count(*) from unnest(p_copy.key_columns) as name)
  then
    raise exception 'the % % needs a key: the columns that tell the rows of % apart, each named once',
      p_copy.kind, p_copy.table_name, p_copy.source
      using errcode = 'invalid_parameter_value';
  end if;
  perform meta.check_column(v_source, name) from unnest(p_copy.key_columns) as name;
  perform meta.check_time_column(v_source, p_copy.updated_column);
  perform meta.check_mysql_options(v_source);

  select name into v_name from unnest(meta.version_columns()) as name
  where p_copy.kind = 'history' and meta.column_type(v_source, name) is not null;
  if found then
    raise exception '% has a column %, which its history needs for itself', p_copy.source, v_name
      using errcode = 'duplicate_column', hint = 'Keep the history of a view that gives the column another name.';
  end if;
end $$;
