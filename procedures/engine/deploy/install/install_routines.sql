-- Makes the deployed routines and views those that the files define.
-- With p_all false, files marked "skip" are taken as installed, unless a hot fix has replaced what they define.
create or replace function meta.install_routines(p_files jsonb, p_all boolean)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_skipped integer[] := array(
    select (f ->> 'position')::integer from jsonb_array_elements(p_files) as f
    where (f ->> 'skip')::boolean and not p_all and not exists (
      select from meta.etl_routine where hot_fix is not null and source = f ->> 'source' and path = f ->> 'path'));
  v_files jsonb[];
  v_file jsonb;
  v_routine text;
begin
  -- What a file that runs now defines and declares is learnt anew.
  with skipped as (
    select f ->> 'source', f ->> 'path' from jsonb_array_elements(p_files) as f
    where (f ->> 'position')::integer = any (v_skipped)
  ), undeclared as (
    delete from meta.etl_declaration where (source, path) not in (table skipped)
  )
  update meta.etl_routine set path = null
  where source <> 'model' and (p_all or (source, path) not in (table skipped)); -- A model's procedure is in no file.

  for v_files in
    select array_agg(f order by position) from jsonb_array_elements(p_files) with ordinality as e (f, position)
    where (f ->> 'position')::integer <> all (v_skipped)
    group by f ->> 'source' order by min(position)
  loop
    perform meta.install_files(v_files);
  end loop;

  -- Every later deploy runs a user's file again, so one that cannot run twice is refused now.
  for v_file in select f from jsonb_array_elements(p_files) as f where (f ->> 'rehearse')::boolean loop
    begin
      perform meta.install_file(v_file);
      raise sqlstate 'ST002'; -- It ran twice: undo the second time.
    exception
      when sqlstate 'ST002' then
        null;
      when duplicate_table or duplicate_object or duplicate_schema or duplicate_column
        or duplicate_function or unique_violation
      then
        raise exception 'every deploy runs this file again, and the second time it fails: %', sqlerrm
          using hint = 'Move the statement to a migration, '
            'or write it with "or replace", "if not exists" or "on conflict".';
    end;
  end loop;
  raise info using errcode = 'ST001', message = 'done';

  for v_routine in select routine from meta.etl_routine where path is null order by routine loop
    begin
      perform meta.drop_routine(v_routine);
    exception when dependent_objects_still_exist then
      raise info using errcode = 'ST003', message = format(
        '%s is in no file, but stays because objects that strata did not create depend on it', v_routine);
    end;
  end loop;
end $$;
