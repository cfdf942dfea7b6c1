-- Drops the task of a copy or a history.
create or replace function meta.forget_copy(p_kind text, p_target text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_name text := meta.model_name(p_target, p_kind);
begin
  perform meta.lock_graph();
  perform meta.check_name(p_kind, v_name, array(select table_name from etl.copies where kind = p_kind));
  perform meta.keep_restrictions(c) from meta.etl_copy as c where table_name = v_name;
  perform etl.drop_task(task_code) from etl.copies where table_name = v_name;
end $$;
