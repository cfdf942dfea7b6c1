-- The columns whose values a watched table's trigger logs, as far as the table has them, each with its use:
-- site, time, end, link (to its parent), key, identity (children take their site by it), or model (a model traces
-- changes by it).
create or replace function meta.captured_columns(p_table_name text)
returns table (name text, use text, type regtype)
language plpgsql stable set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan -- Planning takes longer than running.
as $$
#variable_conflict use_column
begin
  return query
  select c.name, c.use, a.atttypid::regtype
  from meta.etl_watch as w
  join meta.etl_table as t using (table_name)
  cross join lateral (
    values ((meta.describe_table(to_regclass(w.table_name))).site_column, 'site'),
      (t.time_column, 'time'), (t.end_column, 'end'), (w.key_column, 'key')
    union all
    select unnest(w.link_columns), 'link'
    union all
    select distinct unnest(child.parent_columns), 'identity' from meta.etl_watch as child
    where case when child.parent = w.table_name then meta.takes_site_from_parent(child.table_name) end
    union all
    select distinct unnest(s.columns), 'model' from meta.etl_model_source as s where s.source = w.table_name
  ) as c (name, use)
  join pg_attribute as a on a.attrelid = to_regclass(w.table_name) and a.attname = c.name::name
  where w.table_name = p_table_name
    and (c.use not in ('time', 'end') or a.atttypid = any ('{date,timestamp,timestamptz}'::regtype[]));
end $$;
