-- Records that a file has just defined a routine or view, and gives it the privileges of the one that it succeeds.
create or replace function meta.claim_routine(p_file jsonb, p_routine text, p_name text, p_existed boolean)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_known meta.etl_routine := (select r from meta.etl_routine as r where routine = p_routine);
  v_grants text[] := v_known.saved_grants;
  v_other text;
  v_grant text;
begin
  if v_known.routine is null and p_existed and not (p_file ->> 'is_installer')::boolean then
    raise exception '% exists, and strata did not create it', p_routine
      using hint = 'Rename one of them, or drop the one in the database if this file should replace it.';
  elsif v_known.source = p_file ->> 'source' and v_known.path <> p_file ->> 'path' then
    raise exception '% is also defined in %', p_routine, v_known.path using hint = 'Keep one of the two.';
  end if;

  -- A routine whose arguments changed would make calls ambiguous until the old one goes.
  -- A true overload is made again by its own file.
  for v_other in
    select routine from meta.etl_routine
    where v_known.routine is null and path is null and name = p_name
      and starts_with(routine, split_part(p_routine, '(', 1) || '(')
  loop
    v_grants := meta.grants_on(v_other);
    begin
      perform meta.drop_routine(v_other);
    exception when dependent_objects_still_exist then
      null; -- It is reported with the other routines that have to stay.
    end;
  end loop;

  foreach v_grant in array coalesce(v_grants, '{}') loop
    begin
      execute format(v_grant, p_routine);
    exception when undefined_column then
      null; -- The view no longer has that column.
    end;
  end loop;

  perform meta.steady_view(p_routine);
  insert into meta.etl_routine as r (routine, name, source, path)
  values (p_routine, p_name, p_file ->> 'source', p_file ->> 'path')
  on conflict (routine) do update set source = excluded.source, path = excluded.path, saved_grants = null,
    overrides = case when r.path is not null then coalesce(nullif(r.source, excluded.source), r.overrides) end;
end $$;
