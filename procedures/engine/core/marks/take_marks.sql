-- Removes and returns a task's due marks. The caller holds the site's lock, and turns them into runs.
create or replace function meta.take_marks(p_task_code text, p_site_id bigint)
returns meta.etl_mark[] language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_marks meta.etl_mark[];
begin
  with taken as (
    delete from meta.etl_mark as m where site_id = p_site_id and task_code = p_task_code and due_at <= now() returning m
  )
  select coalesce(array_agg(m), '{}') into v_marks from taken;
  return v_marks;
end $$;
