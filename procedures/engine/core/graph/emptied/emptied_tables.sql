-- The tables that have been truncated or created again behind the back of the transform that fills them. It has the
-- owner's rights, so that a role may read the status.
create or replace function meta.emptied_tables()
returns table (table_name text, task_code text, pipeline text)
language plpgsql stable security definer set search_path = pg_catalog, pg_temp rows 1 as $$
declare
  v_table meta.renewed_tables;
  v_has_rows boolean;
begin
  for v_table in select * from meta.renewed_tables where was_known loop
    execute format('select exists (select from %s)', v_table.table_oid::regclass) into v_has_rows;
    continue when v_has_rows;
    return query
    select v_table.table_name, t.task_code, t.pipeline
    from meta.transforms as t
    where t.task_code = any (v_table.producers)
      and exists (select from meta.etl_cursor as c where c.task_code = t.task_code)
      -- A task that truncates may have done so itself.
      and not exists (
        select from meta.etl_task_code as u
        join meta.etl_code as c using (name)
        join pg_proc as p on p.proname = c.bare_name and p.prosrc ~* '\m(truncate|create\s+table)\M'
        where u.task_code = t.task_code and meta.holds_data(p.pronamespace));
  end loop;
end $$;
