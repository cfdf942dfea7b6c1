-- What the trigger logs of a row that it knows as p_row: one of old, new, old_rows and new_rows. "rough" is what it
-- logs instead, once for each distinct value, when a statement changes very many rows; NULL if it then leaves it out.
-- "exact" is worked out under the writer's search_path, so each name in it needs its schema.
create or replace function meta.captured_values(p_table_name text, p_row text)
returns table (name text, exact text, rough text)
language plpgsql stable set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan -- Planning takes longer than running.
as $$
#variable_conflict use_column
begin
  return query
  with c as (select *, format('%s.%I', p_row, name) as value from meta.captured_columns(p_table_name))
  select name, value, case
    when bool_or(use in ('site', 'link')) then value
    when bool_or(use = 'time') and not exists (select from c where use = 'end') then meta.time_slot_sql(value, type) end
  from c group by name, value, type
  union all
  -- Which rows are old and which new, and all else in them. meta.moved_rows and meta.changed_periods say why.
  select 'strata side', case when p_row like 'old%' then '-1' else '1' end, null
  where exists (select from c where use in ('end', 'identity'))
  union all
  select 'strata rest', format($sql$pg_catalog.hashtextextended(
      (pg_catalog.to_jsonb(%s.*) operator(pg_catalog.-) %L)::pg_catalog.text, 0)$sql$, p_row, c.name), null
  from c where c.use = 'end'
  union all
  -- So that the rough values are never none.
  select 'strata row', 'true', 'true'
  where not exists (select from c where use in ('site', 'link')) and (
    not exists (select from c where use = 'time') or exists (select from c where use = 'end'))
  union all
  -- A model needs a time as it is, and must be able to tell it from a rough one.
  select 'strata exact', 'true', null where exists (select from c where use = 'model')
  order by 1;
end $$;
