-- The statements that give a watched table the triggers that it lacks, in order, with the tables that each locks and
-- whether Strata's role may run it. For one that it may not, for_owner is what the table's owner can run now.
create or replace function meta.missing_triggers(p_table_name text)
returns table (statement text, tables regclass[], is_new boolean, is_allowed boolean, for_owner text)
language sql stable set search_path = pg_catalog, pg_temp
set jit = off -- The estimates for its functions would have it compiled.
as $$
  with wanted as (
    select w.*, s.*, t.tgenabled as found_firing, pg_has_role(c.relowner, 'usage') as is_own, c.relnamespace,
      c.relkind = 'p' and w.definition like '%for each row%' as is_copied
    from meta.wanted_triggers(p_table_name) as w
    join pg_class as c on c.oid = w.part
    left join pg_trigger as t on t.tgrelid = w.part and t.tgname = w.name
    cross join meta.trigger_statements(p_table_name, w.part, w.name, w.definition, w.firing) as s
    where not w.is_optional
  ), placed as (
    select wanted.*, tables, has_schema_privilege(relnamespace, 'usage') as may_name,
      (select bool_and(has_table_privilege(t, 'trigger')) from unnest(tables) as t) as may_create
    from wanted, lateral (
      select case when is_copied then array(select p.part from meta.table_parts(wanted.part) as p) else array[part] end
    ) as locked (tables)
    where found_firing is null or found_firing not in (firing, 'A')
  )
  select statement, tables, is_new, is_allowed, case when not is_allowed then for_owner end
  from (
    select creating, tables, true, may_name and may_create,
      concat_ws(' ',
        case when not may_name
          then format('grant usage on schema %s to %I;', relnamespace::regnamespace, current_user) end,
        case when not has_table_privilege(part, 'trigger')
          then format('grant trigger on %s to %I;', part, current_user) end,
        case when is_copied then meta.grants_on_parts(part) end)
    from placed where found_firing is null and definition is not null
    union all
    select enabling, tables, false, is_own and may_name and (found_firing is not null or may_create),
      case when found_firing is not null then enabling || ';' end
    from placed
    where coalesce(found_firing, 'O') <> firing
      -- Enabling a trigger enables its copies.
      and (definition is not null or not exists (
        select from placed as original where original.name = placed.name and original.definition is not null))
  ) as s (statement, tables, is_new, is_allowed, for_owner)
  -- A table is locked before its partitions, as its writers do.
  order by is_new desc, cardinality(tables), statement
$$;
