-- Of some tasks and all that read them, those that cannot be put in order. Each of these reads another of them.
-- It peels off the tasks that wait for nothing, and so looks at each dependency once.
create or replace function meta.tasks_behind_cycles(p_tasks text[])
returns text[] language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_readers jsonb := (
    select jsonb_object_agg(producer, readers) from (
      select producer, jsonb_agg(distinct task_code) as readers from meta.etl_dependency
      where producer is not null and exists (select from meta.etl_dependency where producer = any (p_tasks))
      group by producer) as r);
  v_tasks text[];
  v_numbers jsonb;
  v_waits integer[];
  v_free integer[];
  v_done integer := 0;
  v_reader integer;
begin
  if v_readers is null then
    return '{}';
  end if;
  with recursive reached (task_code) as (
    select unnest(p_tasks) union select jsonb_array_elements_text(v_readers -> task_code) from reached
  ), task as (
    select task_code, row_number() over (order by task_code)::integer as n, coalesce(waits, 0) as waits
    from reached
    left join (
      select jsonb_array_elements_text(v_readers -> task_code), count(*) from reached group by 1
    ) as reader (task_code, waits) using (task_code)
  )
  select array_agg(task_code order by n), jsonb_object_agg(task_code, n), array_agg(waits order by n),
    coalesce(array_agg(n) filter (where waits = 0), '{}')
  into v_tasks, v_numbers, v_waits, v_free from task;

  while v_done < cardinality(v_free) loop
    v_done := v_done + 1;
    for v_reader in
      select (v_numbers -> code)::integer from jsonb_array_elements_text(v_readers -> v_tasks[v_free[v_done]]) as code
    loop
      v_waits[v_reader] := v_waits[v_reader] - 1;
      if v_waits[v_reader] = 0 then
        v_free := v_free || v_reader;
      end if;
    end loop;
  end loop;
  return array(select code from unnest(v_tasks, v_waits) as t (code, waits) where waits > 0 order by code);
end $$;
