-- The grants that Strata's role lacks to put triggers on a table's parts, or NULL. PostgreSQL asks for the right on
-- each partition when it copies a new trigger to it. A child gets triggers by name, so its schema must be open too.
create or replace function meta.grants_on_parts(p_table regclass)
returns text language sql stable set search_path = pg_catalog, pg_temp as $$
  select nullif(concat_ws(' ',
    'grant usage on schema ' || string_agg(distinct c.relnamespace::regnamespace::text, ', ')
      filter (where not c.relispartition and not has_schema_privilege(c.relnamespace, 'usage')) || grantee,
    'grant trigger on ' || string_agg(p.part::text, ', ' order by p.part::text)
      filter (where not has_table_privilege(p.part, 'trigger')) || grantee), '')
  from meta.table_parts(p_table) as p
  join pg_class as c on c.oid = p.part and p.part <> p_table
  cross join format(' to %I;', current_user) as grantee
  group by grantee
$$;
