-- The routines and views that a task's declaration names.
create or replace function meta.code_roots(p_task meta.etl_task_config)
returns setof text language plpgsql stable set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan -- Planning takes longer than running.
as $$
begin
  return query
  select format('%I.%I', parts[cardinality(parts) - 1], parts[cardinality(parts)])
  from (
    select p_task.procedure
    union all
    select meta.qualified(value #>> '{}') from jsonb_each(p_task.reach) where jsonb_typeof(value) = 'string'
    union all
    select meta.qualified(reader) from meta.etl_field where task_code = p_task.task_code and reader !~* '^etl\.'
  ) as routine (name), parse_ident(name) as parts
  where name is not null
  union
  select v::text from unnest(p_task.depends_on) as name, meta.views_under(meta.qualified(name)) as v
  where (select meta.holds_data(relnamespace) from pg_class where oid = v);
end $$;
