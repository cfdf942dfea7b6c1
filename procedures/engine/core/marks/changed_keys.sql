create or replace function etl.changed_keys()
returns text[] language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return (meta.current_run()).keys;
end $$;
comment on function etl.changed_keys is
  'In the procedure of a task with the reach etl.same_keys: the keys that have changed in its window. NULL if it must '
  'redo them all.';
