-- Whether a model's procedure is the generated one, and was so when its task's code was last read.
create or replace function meta.is_as_generated(p_model meta.etl_model)
returns boolean language sql stable set search_path = pg_catalog, pg_temp as $$
  select exists (
    select from meta.etl_routine as r join meta.etl_code as c on c.version = r.checksum
    where r.routine = p_model.procedure || '(bigint,text[])' and c.name = p_model.procedure
      and r.checksum = meta.checksum(meta.definition(r.routine)))
$$;
