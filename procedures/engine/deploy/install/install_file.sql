-- Runs a procedure file. Its names without a schema are in public.
create or replace function meta.install_file(p_file jsonb)
returns void language plpgsql
set search_path = public set timezone = 'UTC' set datestyle = 'ISO, YMD' set check_function_bodies = on as $$
declare
  v_statement jsonb;
  v_parts text[];
  v_name text;
  v_before jsonb;
begin
  perform set_config('strata.file', (p_file - 'body' - 'statements')::text, true); -- for meta.note_declaration
  for v_statement in select jsonb_array_elements(p_file -> 'statements') loop
    if not v_statement ? 'defines' then
      perform meta.run_statement(p_file, v_statement);
      continue;
    end if;
    v_parts := parse_ident(v_statement ->> 'defines');
    v_name := v_parts[cardinality(v_parts)];
    v_before := (select coalesce(jsonb_object_agg(routine, place), '{}') from meta.routines_named(v_name));
    perform meta.replace_routine(p_file, v_statement, v_name);
    -- What the statement defined is what has appeared or moved in the catalog.
    perform meta.claim_routine(p_file, routine, v_name, v_before ? routine)
    from meta.routines_named(v_name) where place is distinct from v_before ->> routine;
  end loop;
  perform set_config('strata.file', '', true);
end $$;
