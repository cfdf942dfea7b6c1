-- The right that reading a table or view takes; NULL if it is the owner's alone. Unless it is declared, one in dws, dm or ads
-- takes reader, or pay if it is made from a table that does: by a view, or by the task that fills it.
create or replace function meta.right_to(p_relation regclass)
returns text language plpgsql stable set search_path = pg_catalog, pg_temp set jit = off as $$
declare
  v_right text;
  v_schema text := (select relnamespace::regnamespace::text from pg_class where oid = p_relation);
begin
  -- A table that only stores a task's view has that view's right.
  select right_name into v_right from meta.etl_access_rule
  where object_name = p_relation::text or object_name in (
    select t.targets[1] from meta.etl_task_config as t join pg_class as c on c.oid = to_regclass(t.targets[1])
    where p_relation::text = any (t.targets) and c.relkind = 'v')
  order by object_name = p_relation::text desc limit 1;
  if found then
    return v_right;
  elsif v_schema = 'etl' and p_relation::text like 'etl.console\_%' then
    return 'enqueuer';
  elsif v_schema not in ('dws', 'dm', 'ads') then
    return null;
  end if;

  return (
    with recursive origin (relation) as (
      select p_relation
      union
      select e.relation from origin as o, lateral (
        select d.refobjid::regclass from pg_rewrite as w
        join pg_depend as d on d.classid = 'pg_rewrite'::regclass and d.objid = w.oid and d.refclassid = 'pg_class'::regclass
        where w.ev_class = o.relation
        union all
        select to_regclass(unnest(coalesce(s.targets, array[d.source])))
        from meta.etl_task_config as t join meta.etl_dependency as d using (task_code)
        left join meta.etl_task_config as s on s.task_code = d.source
        where o.relation::text = any (t.targets)) as e (relation)
      where not exists (select from meta.etl_access_rule where object_name = o.relation::text)
    )
    select case when bool_or(a.right_name = 'pay') then 'pay' else 'reader' end
    from origin as o left join meta.etl_access_rule as a on a.object_name = o.relation::text);
end $$;
