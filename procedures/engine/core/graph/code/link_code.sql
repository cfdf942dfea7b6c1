-- Notes the routines and views that some tasks use. It reads only those that are new to it: meta.reread_code is for
-- the others.
create or replace function meta.link_code(p_tasks text[])
returns void language plpgsql set search_path = pg_catalog, pg_temp set jit = off as $$
declare
  v_used meta.etl_task_code[] := array(
    select row(t.task_code, name, null)::meta.etl_task_code
    from meta.etl_task_config as t, meta.code_roots(t) as name where t.task_code = any (p_tasks));
  v_unknown text[];
  v_unused text[];
  v_readers text[];
begin
  loop
    v_used := array(
      with recursive used (task_code, name) as (
        select task_code, name from unnest(v_used)
        union
        select u.task_code, unnest((select uses from meta.etl_code where name = u.name)) from used as u
      )
      select row(task_code, name, null)::meta.etl_task_code from used);
    v_unknown := array(
      select distinct name from unnest(v_used) as u
      where (select true from meta.etl_code where name = u.name) is null);
    exit when v_unknown = '{}';
    perform meta.read_code(name) from unnest(v_unknown) as name;
  end loop;

  insert into meta.etl_task_code select * from unnest(v_used) on conflict do nothing;
  with unused as (
    delete from meta.etl_task_code
    where task_code = any (p_tasks) and (task_code, name) not in (select task_code, name from unnest(v_used))
    returning name
  )
  select array_agg(name) into v_unused from unused;
  perform meta.forget_unused_code() where v_unused is not null;
  v_readers := meta.link_replaced_by(p_tasks);
  perform meta.link_other_times(p_tasks || v_readers);
end $$;
