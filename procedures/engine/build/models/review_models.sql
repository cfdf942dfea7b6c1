-- Derives again the outdated models of a pipeline, or of all. Each that changes its columns outdates those that read
-- it, and one that does not fit may do so after another has had its turn. One that still does not keeps its error, with
-- which its runs fail.
create or replace function meta.review_models(p_pipeline text default null)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_outdated text[] := meta.outdated_models(p_pipeline);
  v_name text;
begin
  if v_outdated = '{}' then
    return;
  end if;
  perform meta.lock_graph();

  for round in 1 .. (select count(*) from meta.etl_model) + 1 loop
    foreach v_name in array v_outdated loop
      begin
        perform meta.rederive_model(v_name);
        perform meta.link_tasks() where not meta.is_deploying();
      exception
        when transaction_rollback or lock_not_available or insufficient_resources then
          raise;
        when others then
          update meta.etl_model as m set error = sqlerrm, stamp = meta.model_stamp(m) where table_name = v_name;
          perform etl.mark_stale(task_code) from meta.etl_model where table_name = v_name;
      end;
    end loop;
    v_outdated := meta.outdated_models(p_pipeline);
    exit when v_outdated = '{}';
  end loop;
  perform etl.apply_rights() where not meta.is_deploying();
end $$;
