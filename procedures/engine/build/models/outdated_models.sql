-- The models, of a pipeline or of all, that rest on something which has changed since they were derived.
-- It has the owner's rights, since those are part of it.
create or replace function meta.outdated_models(p_pipeline text default null)
returns text[] language plpgsql stable security definer set search_path = pg_catalog, pg_temp as $$
begin
  return array(
    select table_name from meta.etl_model as m
    where pipeline = coalesce(p_pipeline, pipeline)
      and (held_up_by is not null or stamp is distinct from meta.model_stamp(m))
    order by table_name);
end $$;
