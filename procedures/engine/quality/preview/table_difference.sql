-- Sums up how a table's rows differ from a copy: the counts, the totals of the numbers that changed, and some samples.
create or replace function meta.table_difference(
  p_table regclass, p_rows text, p_copy regclass, p_time_column text, p_time_zone text
) returns jsonb language plpgsql set search_path = pg_catalog, pg_temp set timezone = 'UTC' as $$
declare
  v_compared record := meta.compare_with_copy(p_table, p_rows, p_copy, p_time_column, p_time_zone);
  v_summary jsonb;
begin
  execute format($sql$
    with pair as materialized (
      select row_key, stored as old, expected as new,
        case when stored is null then 'added' when expected is null then 'removed' else 'changed' end as change
      from (%s) as d
    ), value_column as (
      select attname::text as name, attnum,
        atttypid = any ('{int2,int4,int8,numeric,float4,float8}'::regtype[]) and attname !~ '(^|_)id$' as is_number
      from pg_attribute where attrelid = $3 and attname = any ($1) and attname <> all (coalesce($2, '{}'))
    ), total as (
      select name, attnum, count(*) as rows,
        coalesce(sum((old ->> name)::numeric), 0) as before, coalesce(sum((new ->> name)::numeric), 0) as after
      from pair, value_column
      where is_number and coalesce(old -> name, '0') <> coalesce(new -> name, '0')
      group by name, attnum
    ), ranked as (
      select *, row_number() over (
        partition by change order by (select jsonb_agg(row_key -> k) from unnest($2) as k), row_key) as n
      from pair
    ), sample as (
      select change, n,
        (select string_agg(k || '=' || coalesce(row_key ->> k, ''), ' ') from unnest($2) as k) as key,
        (select jsonb_agg(jsonb_build_object('column', name, 'before', old ->> name, 'after', new ->> name)
           order by attnum)
         from value_column where old -> name is distinct from new -> name) as values
      from ranked where n <= 3
    )
    select jsonb_build_object(
      'table', $3::text,
      'added', count(*) filter (where change = 'added'),
      'removed', count(*) filter (where change = 'removed'),
      'changed', count(*) filter (where change = 'changed'),
      'columns', (
        select jsonb_agg(jsonb_build_object('column', name, 'rows', rows,
          'before', before::text, 'after', after::text, 'change', (after - before)::text) order by attnum)
        from total),
      'samples', (
        select jsonb_agg(jsonb_build_object('change', change, 'key', key, 'values', s.values) order by change, n)
        from sample as s))
    from pair$sql$, v_compared.query)
  into v_summary using v_compared.columns, v_compared.key, p_table;
  return v_summary;
end $$;
