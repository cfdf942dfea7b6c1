-- Why a table that a task reads cannot become its dependency; NULL if it can. It has the owner's rights, since those
-- are what count.
create or replace function meta.read_obstacle(p_task_code text, p_table_name text)
returns text language plpgsql stable security definer set search_path = pg_catalog, pg_temp as $$
declare
  v_producers text[] := (select producers from meta.etl_table where table_name = p_table_name);
begin
  if v_producers <> '{}' then
    return (select 'it is filled from that task''s own results'
      where v_producers && array(select meta.tasks_from(array[p_task_code])));
  end if;
  return case when not exists (select from meta.etl_watch where table_name = p_table_name)
    then meta.capture_obstacle(p_table_name) end;
end $$;
