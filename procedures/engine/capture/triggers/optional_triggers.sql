-- The statements that make bulk inserts into a partitioned table cheaper, as far as Strata's role may run them now.
-- Once a partition has those triggers, one more follows, which has its copy of the table's row trigger give way.
create or replace function meta.optional_triggers(p_table_name text)
returns table (part regclass, statement text) language sql stable set search_path = pg_catalog, pg_temp
set jit = off -- The estimates for its functions would have it compiled.
as $$
  select w.part, case when t.oid is null then s.creating else s.enabling end
  from meta.wanted_triggers(p_table_name) as w
  left join pg_trigger as t on t.tgrelid = w.part and t.tgname = w.name
  cross join meta.trigger_statements(p_table_name, w.part, w.name, w.definition, w.firing) as s
  where (w.is_optional and coalesce(t.tgenabled, 'D') not in ('O', 'A')
      or w.definition is null and w.firing = 'R' and t.tgenabled = 'A')
    and not exists (
      select from pg_partition_ancestors(w.part) as above join pg_class as c on c.oid = above.relid
      where not pg_has_role(c.relowner, 'usage') or not has_schema_privilege(c.relnamespace, 'usage'))
$$;
