-- Whether a pipeline has nothing but models, no mark asks for the whole of one, and no request is open.
create or replace function meta.has_only_slices(p_pipeline text)
returns boolean language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_models text[] := array(select task_code from meta.etl_model where pipeline = p_pipeline);
begin
  if v_models = '{}' then
    return false;
  end if;
  return not exists (select from meta.etl_task_config where pipeline = p_pipeline and task_code <> all (v_models))
    and not exists (select from meta.etl_mark where task_code = any (v_models) and keys is null and due_at <= now())
    and not exists (select from meta.open_requests);
end $$;
