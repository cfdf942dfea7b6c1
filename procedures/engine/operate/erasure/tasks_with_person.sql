-- The tasks that fill the places where a kind of person appears, and all that read those, each after its dependencies.
create or replace function meta.tasks_with_person(p_kind text)
returns text[] language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_tables text[] := array(select table_name from meta.person_places where kind = p_kind);
begin
  return array(
    select task_code from meta.tasks_from(
      v_tables || array(select task_code from meta.task_targets where table_oid::text = any (v_tables))));
end $$;
