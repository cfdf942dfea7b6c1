create or replace function meta.field_texts_sql(
  p_mapping meta.etl_mapping, p_names text[], out select_list text, out last_position integer
)
language plpgsql stable set search_path = ''
set plan_cache_mode = force_generic_plan -- Or a new connection plans it afresh five times.
as $$
declare
  v_target regclass := p_mapping.target::regclass;
begin
  select string_agg(format(', coalesce(%s) as %s', read.choices, meta.raw_name(a.attnum)), '' order by c.column_name),
    coalesce(max(read.last), 0)
  into select_list, last_position
  from meta.etl_field c
  join pg_attribute a on a.attrelid = v_target and a.attname = c.column_name::name
  cross join lateral (
    select max(array_position(p_names, f.name)) as last,
      string_agg(
        case when lower(f.name) = '@key' then '_key' else format('_fields[%s]', array_position(p_names, f.name)) end,
        ', ' order by f.n) as choices
    from unnest(meta.field_names(c.api_field)) with ordinality f (name, n)
  ) read
  where c.task_code = p_mapping.task_code;
end $$;

comment on function meta.field_texts_sql is
  'The SQL for the text of each mapped column, taken from an array _fields that has the values of p_names; '
  'and the last position that it reads. Each item starts with a comma.';
