-- For a task that has just been declared again, with p_sequential: if its reach was found too short, it is trusted
-- again only if it now declares something else.
create or replace function meta.review_short_reach(p_before meta.etl_task_config, p_sequential boolean)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_task meta.etl_task_config := meta.task(p_before.task_code);
begin
  update meta.etl_short_reach set is_sequential = p_sequential
  where task_code = v_task.task_code and is_sequential <> p_sequential;
  if found or (v_task.depends_on, v_task.reach) <> (p_before.depends_on, p_before.reach) then
    perform etl.trust_reach(v_task.task_code);
  else
    update meta.etl_task_config set sequential = true where task_code = v_task.task_code;
  end if;
end $$;
