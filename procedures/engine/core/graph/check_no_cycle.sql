-- Refuses a cycle of dependencies through any of some tasks.
create or replace function meta.check_no_cycle(p_tasks text[])
returns void language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_left text[] := meta.tasks_behind_cycles(p_tasks);
  v_path text[] := v_left[1:1];
  v_next text;
begin
  if v_left = '{}' then
    return;
  end if;
  loop
    select min(producer) into v_next from meta.etl_dependency
    where task_code = v_path[cardinality(v_path)] and producer = any (v_left);
    exit when v_next = any (v_path);
    v_path := v_path || v_next;
  end loop;
  raise exception 'dependency cycle: %', array_to_string(v_path[array_position(v_path, v_next):] || v_next, ' -> ')
    using errcode = 'invalid_object_definition';
end $$;
