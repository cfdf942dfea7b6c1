-- Refuses new models that read each other, so that none can be created first. p_errors says why each file waits.
create or replace function meta.refuse_waiting_models(p_files jsonb[], p_errors text[])
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_file jsonb;
  v_models text[];
begin
  with recursive waiting as (
    select distinct w.file, w.error, s ->> 'model' as model
    from unnest(p_files, p_errors) as w (file, error), jsonb_array_elements(w.file -> 'statements') as s
    where s ? 'model'
  ), chain (file, models, error) as (
    select file, array[model], error from waiting
    union all
    select c.file, c.models || w.model, w.error
    from chain as c
    join waiting as w on strpos(c.error, '"' || replace(w.model, '"', '') || '"') > 0
    where w.model <> all (c.models[2:])
  )
  select file, models into v_file, v_models from chain
  where cardinality(models) > 2 and models[1] = models[cardinality(models)]
  order by models limit 1;

  if found then
    perform meta.install_file(v_file); -- It fails again, and so is the file that the error names.
  end if;
exception when undefined_table then
  raise invalid_object_definition using message = format(
    'these models wait for each other, as each reads the next: %s', array_to_string(v_models, ' -> '));
end $$;
