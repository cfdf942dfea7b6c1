-- The columns that need no guess: those that the owner has classified, those that a mapping fills from a personal
-- field, the columns of the same name in what is made from them, and those generated from a personal column or field.
create or replace function meta.classified_columns()
returns table (relation regclass, column_name name, is_personal boolean)
language plpgsql stable set search_path = pg_catalog, pg_temp rows 10
-- Planning takes longer than running, and the estimates would have it compiled.
set plan_cache_mode = force_generic_plan set jit = off as $$
#variable_conflict use_column
declare
  v_given meta.etl_personal_column[] := array(
    select p from meta.etl_personal_column as p
    union
    select row(m.target, f.column_name, true)::meta.etl_personal_column
    from meta.etl_field as f
    join meta.etl_mapping as m using (task_code)
    join pg_attribute as a on a.attrelid = to_regclass(m.target) and a.attname = f.column_name::name
    where (meta.sounds_personal(f.api_field, a.atttypid) or exists (
        select from meta.etl_personal_column as p
        where p.is_personal and p.table_name = format('ods.%I', m.entity)
          and lower(split_part(p.column_name, '.', -1)) = any (regexp_split_to_array(lower(f.api_field), '[\s,.]+'))))
      and not meta.sounds_personal(f.column_name, a.atttypid) and f.column_name !~* 'masked'
      and (m.target, f.column_name) not in (select table_name, column_name from meta.etl_personal_column)
    union
    select row(table_name, column_name, true)::meta.etl_personal_column from meta.generated_columns
    where (meta.sounds_personal(source_column, source_type) or exists (
        select from regexp_split_to_table(free_form_expression, '\W+') as field
        where field <> source_column and meta.is_personal_field(field)))
      and (table_name, source_column) not in (select table_name, column_name from meta.etl_personal_column));
begin
  if v_given = '{}' then
    return;
  end if;
  return query
  with recursive link (table_name, source, column_name, source_column) as materialized (
    select table_name, source, null::name, null::name from meta.made_from
    union all
    select table_name, table_name, column_name, source_column from meta.generated_columns
  ), classified (table_name, column_name, is_personal) as (
    select table_name, column_name, is_personal from unnest(v_given)
    union
    select link.table_name collate "default", made.column_name, c.is_personal
    from classified as c
    join link on link.source = c.table_name
      and (link.source_column is null or link.source_column = c.column_name and c.is_personal)
    cross join coalesce(link.column_name, c.column_name) as made (column_name)
    where (link.table_name, made.column_name) not in (select table_name, column_name from unnest(v_given))
      and meta.column_type(meta.find_table(link.table_name), made.column_name) is not null
  )
  select meta.find_table(table_name), column_name, bool_or(is_personal) from classified group by 1, 2;
end $$;
