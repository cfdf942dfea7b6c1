create or replace function etl.trust_reach(task_code text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_task_code text := (meta.task(task_code)).task_code;
  v_sequential boolean;
begin
  delete from meta.etl_short_reach as s where s.task_code = v_task_code returning s.is_sequential into v_sequential;
  if found then
    perform meta.set_sequential(v_task_code, v_sequential);
    update meta.etl_incident as i set resolved_at = clock_timestamp()
    where i.kind = 'reach' and i.task_code = v_task_code and i.resolved_at is null;
  end if;
end $$;
comment on function etl.trust_reach is
  'Has a task redone only as far as it declares again, after an incident of the kind reach that had another cause.';
