-- In an upgrade from a version without meta.etl_code, gives it the meaning that each routine and view had as deployed.
-- So the upgrade restates what it changes, and the hot fixes that such a version left unrestated.
create or replace function meta.recall_code()
returns void language sql set search_path = pg_catalog, pg_temp as $$
  insert into meta.etl_code (name, meaning)
  select meta.name_of(routine), meta.meaning_of(array_agg(definition))
  from (
    select distinct routine, v.definition
    from meta.etl_routine as r join meta.etl_routine_version as v using (routine, checksum)
    where r.source <> 'engine' and not exists (select from meta.etl_code)) as deployed
  group by 1
$$;
