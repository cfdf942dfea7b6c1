-- What decides how a table's stored rows read. It can be altered with no trigger fired and no row rewritten: a column
-- takes another's name, or an enum's label is renamed.
create or replace function meta.table_layout(p_table regclass)
returns text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  c_first_user_oid constant oid := 16384; -- PostgreSQL's own types never change.
begin
  return (
    select string_agg(concat_ws(' ', attnum, attname, atttypid, atttypmod, attcollation,
      case when atttypid >= c_first_user_oid then meta.type_layout(atttypid) end), ' ' order by attnum)
    from pg_attribute where attrelid = p_table and attnum > 0 and not attisdropped);
end $$;
