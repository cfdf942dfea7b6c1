-- The tables that have had a meta.target_change behind the back of the transform that fills them. It has the owner's
-- rights, so that a role may read the status.
create or replace function meta.changed_targets()
returns table (table_name text, task_code text, pipeline text, change text)
language plpgsql stable security definer set search_path = pg_catalog, pg_temp rows 1 as $$
declare
  v_table meta.renewed_tables;
  v_change text;
begin
  for v_table in select * from meta.renewed_tables loop
    v_change := meta.target_change(v_table);
    continue when v_change is null;
    return query
    select v_table.table_name, t.task_code, t.pipeline, v_change
    from meta.transforms as t
    where t.task_code = any (v_table.producers)
      and exists (select from meta.etl_cursor as c where c.task_code = t.task_code)
      -- A model looks after its own columns.
      and (v_change <> 'altered' or not exists (select from meta.etl_model as m where m.task_code = t.task_code))
      -- A task that has such a statement may have done so itself.
      and not exists (
        select from meta.etl_task_code as u
        join meta.etl_code as c using (name)
        join pg_proc as p on p.proname = c.bare_name and p.prosrc ~* case v_change
          when 'emptied' then '\m(truncate|create\s+table)\M'
          when 'left without a partition' then '\m(drop\s+table|detach\s+partition)\M'
          else '\m(alter|create)\s+table\M' end
        where u.task_code = t.task_code and meta.holds_data(p.pronamespace));
  end loop;
end $$;
