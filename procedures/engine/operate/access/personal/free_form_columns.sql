-- The JSON and free text of the tables that are closed to readers, and the columns of the same name in what is made
-- from those, unless the owner has said that they are not personal.
create or replace function meta.free_form_columns()
returns table (relation regclass, column_name name, column_number smallint)
language plpgsql stable set search_path = pg_catalog, pg_temp rows 10
-- Planning takes longer than running, and the estimates would have it compiled, with large hash tables.
set plan_cache_mode = force_generic_plan set jit = off set work_mem = '1MB' as $$
#variable_conflict use_column
begin
  return query
  with recursive candidate as materialized (
    select c.oid::regclass as relation, c.oid::regclass::text as table_name, a.attname, a.attnum,
      n.nspname not in ('dws', 'dm', 'ads') and c.relpersistence <> 't' and c.oid::regclass::text not in (
        select object_name from meta.etl_access_rule where right_name is not null) as is_closed
    from pg_class as c
    join pg_namespace as n on n.oid = c.relnamespace
    cross join lateral (
      select attname, attnum, atttypid from pg_attribute where attrelid = c.oid and attnum > 0 offset 0) as a
    where c.relkind in ('r', 'p', 'v', 'm', 'f') and (meta.holds_data(n.oid) or n.oid = pg_my_temp_schema())
      and (meta.sounds_free_form(a.attname, a.atttypid)
        -- Parts of a payload.
        or n.nspname = 'ods' and (a.attname = 'fields'
          or (c.oid, a.attname::text) in (select table_oid::oid, text_column from meta.ods_storage)))
  ), link as materialized (
    select * from meta.made_from
  ), ruled (table_name, attname) as (
    select table_name, column_name from meta.etl_personal_column where not is_personal
  ), opened (table_name, attname) as (
    table ruled
    union
    select link.table_name collate "default", o.attname from opened as o join link on link.source = o.table_name
  ), withheld (table_name, attname) as (
    select table_name, attname from candidate where is_closed and (table_name, attname) not in (table opened)
    union
    select c.table_name, c.attname
    from withheld as w
    join link on link.source = w.table_name
    join candidate as c on c.table_name = link.table_name and c.attname = w.attname
    where (c.table_name, c.attname) not in (table ruled)
  )
  select relation, attname, attnum from candidate join withheld using (table_name, attname);
end $$;
