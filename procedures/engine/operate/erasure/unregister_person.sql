create or replace function etl.unregister_person(kind text, table_name text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
#variable_conflict use_variable
begin
  perform meta.check_name('kind of person', kind, array(select p.kind from meta.etl_person_place as p));
  perform meta.check_name('table', meta.qualified(table_name),
    array(select p.table_name from meta.etl_person_place as p where p.kind = kind));
  delete from meta.etl_person_place as p where p.kind = kind and p.table_name = meta.qualified(table_name);
end $$;
comment on function etl.unregister_person is 'Says that a kind of person no longer appears in a table.';
