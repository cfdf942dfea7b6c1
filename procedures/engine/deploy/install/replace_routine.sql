-- Runs a statement that defines a routine or view. Where "create or replace" cannot make the change, such as
-- a new result type or a column fewer, the deployed one is dropped first.
create or replace function meta.replace_routine(p_file jsonb, p_statement jsonb, p_name text)
returns void language plpgsql as $$
declare
  v_routine text;
  v_blockers text;
begin
  perform meta.run_statement(p_file, p_statement);
exception when invalid_function_definition or invalid_table_definition or wrong_object_type
  or duplicate_function or duplicate_table
then
  if (p_statement ->> 'overridden')::boolean then
    return; -- What is in place is a user's override, which a later file renews.
  end if;
  for v_routine in select routine from meta.etl_routine where name = p_name order by path is not null, routine loop
    begin
      perform meta.drop_routine(v_routine);
      perform meta.run_statement(p_file, p_statement);
      return;
    exception
      when dependent_objects_still_exist then
        get stacked diagnostics v_blockers = pg_exception_detail;
        v_blockers := coalesce(nullif(v_blockers, ''), sqlerrm);
      when invalid_function_definition or invalid_table_definition or wrong_object_type
        or duplicate_function or duplicate_table
      then
        null; -- The obstacle is another routine of that name.
    end;
  end loop;
  if v_blockers is not null then
    raise exception '% must be dropped to make this change, but objects that strata did not create depend on it',
      p_statement ->> 'defines'
      using detail = v_blockers,
        hint = 'Drop them first and recreate them afterwards, or move them into your procedures folder.';
  end if;
  raise;
end $$;
