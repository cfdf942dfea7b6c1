-- One try at deriving an outdated model again. One that does not fit keeps its error, with which its runs fail.
-- All planning waits for this, so outside a deploy it waits only briefly for any lock. False if it was held up.
create or replace function meta.review_model(p_table_name text)
returns boolean language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_model meta.etl_model;
  v_lock_timeout text := current_setting('lock_timeout');
begin
  select * into v_model from meta.etl_model where table_name = p_table_name;
  if not found then
    return true; -- It was dropped during the wait for the graph.
  end if;
  -- The first try outlasts an ordinary run of the model.
  perform set_config('lock_timeout', case when v_model.held_up_by is null then '3s' else '200ms' end, true)
  where not meta.is_deploying();
  perform meta.rederive_model(p_table_name);
  perform meta.link_tasks() where not meta.is_deploying();
  perform set_config('lock_timeout', v_lock_timeout, true);
  return true;
exception
  when sqlstate 'ST010' or lock_not_available then
    if meta.is_deploying() then
      raise;
    end if;
    update meta.etl_model
    set held_up_by = case sqlstate when 'ST010' then sqlerrm
      else 'another transaction has locked it or what it reads' end
    where table_name = ( -- A run may have the row.
      select table_name from meta.etl_model where table_name = p_table_name for no key update skip locked);
    perform etl.mark_stale(v_model.task_code) where found and v_model.held_up_by is null;
    return false;
  when transaction_rollback or insufficient_resources then
    raise;
  when others then
    update meta.etl_model as m set error = sqlerrm, held_up_by = null, stamp = meta.model_stamp(m)
    where table_name = p_table_name;
    perform etl.mark_stale(v_model.task_code);
    return true;
end $$;
