-- The tables that have been emptied or altered behind the back of the transform that fills them. Emptied is truncated
-- or created again. It has the owner's rights, so that a role may read the status.
create or replace function meta.changed_targets()
returns table (table_name text, task_code text, pipeline text, change text)
language plpgsql stable security definer set search_path = pg_catalog, pg_temp rows 1 as $$
declare
  v_table meta.renewed_tables;
  v_is_emptied boolean;
begin
  for v_table in select * from meta.renewed_tables loop
    v_is_emptied := false;
    if v_table.has_new_file then
      execute format('select not exists (select from %s)', v_table.table_oid::regclass) into v_is_emptied;
    end if;
    continue when not v_is_emptied and not meta.is_altered(v_table.table_oid, v_table.types_before);
    return query
    select v_table.table_name, t.task_code, t.pipeline, case when v_is_emptied then 'emptied' else 'altered' end
    from meta.transforms as t
    where t.task_code = any (v_table.producers)
      and exists (select from meta.etl_cursor as c where c.task_code = t.task_code)
      -- A model looks after its own columns.
      and (v_is_emptied or not exists (select from meta.etl_model as m where m.task_code = t.task_code))
      -- A task that has such a statement may have done so itself.
      and not exists (
        select from meta.etl_task_code as u
        join meta.etl_code as c using (name)
        join pg_proc as p on p.proname = c.bare_name and p.prosrc ~* case
          when v_is_emptied then '\m(truncate|create\s+table)\M' else '\m(alter|create)\s+table\M' end
        where u.task_code = t.task_code and meta.holds_data(p.pronamespace));
  end loop;
end $$;
