-- Creates or replaces a table's trigger function, unless it has this body already. It has the rights of Strata's role,
-- so that writers need none. Everyone may execute it, as whoever adds a partition must; nobody may enter its schema.
-- The body must not rely on the search_path, which is the writer's.
create or replace function meta.define_capture_function(p_table_name text, p_body text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_function text := meta.capture_function(p_table_name);
begin
  if (select prosrc from pg_proc where oid = to_regproc(v_function)) is distinct from p_body then
    execute format('create or replace function %s() returns trigger language plpgsql security definer as %L',
      v_function, p_body);
    execute format('alter function %s() owner to %s', v_function, meta.owner_role());
    execute format('grant execute on function %s() to public', v_function);
    execute format('comment on function %s() is %L', v_function,
      format('Logs the changes to %s for Strata.', p_table_name));
  end if;
end $$;
