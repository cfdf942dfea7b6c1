-- Puts a direct update of a task's row into force, as a declaration would be.
create or replace function meta.follow_task_edit()
returns trigger language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_context text;
begin
  get diagnostics v_context = pg_context;
  if meta.is_engines_write(v_context) then
    return null;
  end if;
  if (meta.shape_of(old), old.depends_on, old.reach) <> (meta.shape_of(new), new.depends_on, new.reach) then
    perform meta.apply_declarations(new.task_code);
  end if;
  perform meta.report_needed_failures();
  return null;
end $$;

create or replace trigger follow_task_edit
after update of procedure, grain, worker, targets, sequential, params, depends_on, reach, optional, enabled
on meta.etl_task_config for each row execute function meta.follow_task_edit();
