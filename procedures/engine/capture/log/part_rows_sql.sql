-- The "from" item for all rows of a watched table, or of one part. A right on the table is none on its parts, and a
-- part's own row policies do not hold for the table. Such a part is read through the table, as the tasks read it.
create or replace function meta.part_rows_sql(p_table_name text, p_part regclass)
returns text language sql stable set search_path = pg_catalog, pg_temp as $$
  select case
    when p_part = p_table_name::regclass or has_table_privilege(p_part, 'select') and not row_security_active(p_part)
      and has_schema_privilege((select relnamespace from pg_class where oid = p_part), 'usage')
    then p_part::text
    -- The partition's bounds spare it a scan of the others.
    else format('(select %s from %s where tableoid = any (%L) and %s)',
      meta.column_list(array(select distinct name from meta.captured_columns(p_table_name))), p_table_name,
      array(select part::oid from meta.table_parts(p_part)), coalesce(pg_get_partition_constraintdef(p_part), 'true'))
  end
$$;
