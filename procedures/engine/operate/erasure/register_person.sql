create or replace function etl.register_person(
  kind text, table_name text, id_field text, blank text[] default null, eraser text default null)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_place meta.etl_person_place :=
    row(kind, meta.qualified(table_name)::regclass, id_field, blank, meta.qualified(eraser));
begin
  perform meta.check_person_place(v_place);
  insert into meta.etl_person_place as p select v_place.*
  on conflict on constraint etl_person_place_pkey do update set blanked = excluded.blanked, eraser = excluded.eraser
  where p is distinct from excluded;
end $$;
comment on function etl.register_person is
  'Declares where a kind of person appears: an ODS entity or a table, and the field with their id. etl.erase_person '
  'deletes those records or, if fields to blank are given, makes only these NULL.';
