-- Runs files in order. One that names something not yet created waits for the others, so files need no numbering.
create or replace function meta.install_files(p_files jsonb[])
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_file jsonb;
  v_waiting jsonb[] := '{}';
  v_errors text[] := '{}';
begin
  foreach v_file in array p_files loop
    begin
      perform meta.install_file(v_file);
    exception when undefined_table or undefined_function or undefined_object or undefined_column
      or invalid_schema_name or ambiguous_function
      or invalid_parameter_value -- A declaration names an unknown pipeline, source or task.
    then
      v_waiting := v_waiting || v_file;
      v_errors := v_errors || sqlerrm;
    end;
  end loop;

  if cardinality(v_waiting) = cardinality(p_files) then
    perform meta.refuse_waiting_models(v_waiting, v_errors);
    -- Let the error through, from a file that is not merely waiting for another.
    perform meta.install_file(file) from (
      select w.file from unnest(v_waiting, v_errors) with ordinality as w (file, error, position)
      order by exists (
        select from unnest(v_waiting) as other, jsonb_array_elements(other -> 'statements') as s
        where other <> w.file and (
          strpos(w.error, lower(s ->> 'defines')) > 0
          or strpos(w.error, '"' || replace(s ->> 'model', '"', '') || '"') > 0
          or strpos(w.error, 'the task ' || (s ->> 'model') || ',') > 0
          or strpos(s ->> 'text', 'register_' || substring(w.error from '^unknown (\w+)')) > 0)), w.position
    ) as blamed;
  elsif cardinality(v_waiting) > 0 then
    perform meta.install_files(v_waiting);
  end if;
end $$;
