-- The statements that give a watched table the triggers that it lacks, in order, and whether Strata's role may run
-- each. For one that it may not, for_owner is what the table's owner has to run.
create or replace function meta.missing_triggers(p_table_name text)
returns table (statement text, is_new boolean, is_allowed boolean, for_owner text)
language sql stable set search_path = pg_catalog, pg_temp as $$
  with wanted as (
    select w.*, t.tgenabled as found_firing, pg_has_role(c.relowner, 'usage') as is_own
    from meta.wanted_triggers(p_table_name) as w
    join pg_class as c on c.oid = w.part
    left join pg_trigger as t on t.tgrelid = w.part and t.tgname = w.name
  )
  select statement, is_new, is_allowed, case when not is_allowed then coalesce(granting, statement) || ';' end
  from (
    select format('create trigger %I %s execute function %s()', name, definition, meta.capture_function(p_table_name)),
      true, has_table_privilege(part, 'trigger'), format('grant trigger on %s to %I', part, current_user)
    from wanted where found_firing is null and definition is not null
    union all
    select format('alter table %s enable %strigger %I', part,
        case firing when 'A' then 'always ' when 'R' then 'replica ' else '' end, name),
      false, is_own, null
    from wanted
    where coalesce(found_firing, 'O') not in (firing, 'A')
      -- Enabling a trigger enables its copies.
      and (definition is not null or not exists (
        select from wanted as original
        where original.name = wanted.name and original.definition is not null
          and original.found_firing is distinct from 'A'))
  ) as s (statement, is_new, is_allowed, granting)
  order by is_new desc, statement
$$;
