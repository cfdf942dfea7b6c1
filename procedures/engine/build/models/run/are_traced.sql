-- Whether a model's keys are all changed rows of sources that it traces, as meta.model_marks writes them.
create or replace function meta.are_traced(p_model meta.etl_model, p_keys text[])
returns boolean language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_starts text[] := array(
    select source || ' {' from meta.etl_model_source where model = p_model.table_name and slice_column is not null);
begin
  return p_keys is not null and not exists (select from unnest(p_keys) as key where key ^@ any (v_starts) is not true);
end $$;
