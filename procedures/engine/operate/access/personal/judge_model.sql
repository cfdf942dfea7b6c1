-- Looks again whether a model reveals a personal column, after those of its sources have changed.
create or replace function meta.judge_model(p_model meta.etl_model)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_reveals boolean;
begin
  begin
    v_reveals := meta.model_reveals(p_model, meta.examine_model(p_model));
  exception when syntax_error_or_access_rule_violation or invalid_schema_name then
    v_reveals := true; -- It no longer fits its sources, and is judged again when it is derived.
  end;
  update meta.etl_model set reveals_hidden = v_reveals
  where table_name = p_model.table_name and reveals_hidden is distinct from v_reveals;
end $$;
