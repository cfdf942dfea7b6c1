create or replace function meta.check_no_cycle()
returns void language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_left text[] := array(select task_code from meta.etl_task_config);
  v_count integer;
  v_path text[];
  v_next text;
begin
  -- Peel off the tasks that read nothing left. Each task that stays reads another that stays.
  loop
    v_count := cardinality(v_left);
    v_left := array(
      select distinct task_code from meta.etl_dependency
      where task_code = any (v_left) and producer = any (v_left) order by 1);
    exit when cardinality(v_left) = v_count;
  end loop;
  if v_count = 0 then
    return;
  end if;

  v_path := v_left[1:1];
  loop
    select min(producer) into v_next from meta.etl_dependency
    where task_code = v_path[cardinality(v_path)] and producer = any (v_left);
    exit when v_next = any (v_path);
    v_path := v_path || v_next;
  end loop;
  raise exception 'dependency cycle: %', array_to_string(v_path[array_position(v_path, v_next):] || v_next, ' -> ')
    using errcode = 'invalid_object_definition';
end $$;
