-- Takes a task's marks as one list of keys: empty if it has none, NULL if one of them stands for all keys.
create or replace function meta.take_keys(p_task_code text, p_site_id bigint)
returns text[] language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_marks meta.etl_mark[] := meta.take_marks(p_task_code, p_site_id);
begin
  if exists (select from unnest(v_marks) as m where m.keys is null) then
    return null;
  end if;
  return array(select distinct key collate "C" from unnest(v_marks) as m, unnest(m.keys) as key);
end $$;
