-- How a table differs from a copy of meta.rows_query. Rows are matched on the table's key.
-- Columns that fill themselves from a clock or a sequence differ on every run, and are left out.
create or replace function meta.table_difference(p_table regclass, p_copy text, p_site_ids bigint[])
returns jsonb language plpgsql set search_path = pg_catalog, pg_temp set timezone = 'UTC' as $$
declare
  v_ignored text[] := array(
    select a.attname::text from pg_attribute as a left join pg_attrdef as d on d.adrelid = a.attrelid and d.adnum = a.attnum
    where a.attrelid = p_table and (a.attidentity <> '' or pg_get_expr(d.adbin, d.adrelid) ~* 'now\(|timestamp\(|current_time|localtime|nextval|random'));
  v_key text[];
  v_difference jsonb;
begin
  select k.names into v_key
  from pg_index as i,
    lateral (select array_agg(a.attname::text order by n) from unnest(i.indkey[:i.indnkeyatts - 1]) with ordinality as c (attnum, n)
             left join pg_attribute as a on a.attrelid = p_table and a.attnum = c.attnum) as k (names)
  where i.indrelid = p_table and i.indisunique and i.indpred is null and i.indexprs is null and not k.names && v_ignored
  order by i.indisprimary desc, i.indexrelid limit 1;

  execute format($sql$
    with moved as materialized (
      select to_jsonb(b.content) - $1 as old, to_jsonb(a.content) - $1 as new
      from %s as b full join (%s) as a using (place) where a.place is null or b.place is null
    ), gone as (
      select old as r from moved where old is not null except all select new from moved
    ), come as (
      select new as r from moved where new is not null except all select old from moved
    ), pair as materialized (
      select key, o.r as old, n.r as new, case when o.r is null then 'added' when n.r is null then 'removed' else 'changed' end as change
      from (select r, coalesce((select jsonb_agg(r -> k) from unnest($2) as k), r) as key from gone) as o
      full join (select r, coalesce((select jsonb_agg(r -> k) from unnest($2) as k), r) as key from come) as n using (key)
    ), col as (
      select attname::text as name, attnum, attname <> all (coalesce($2, '{}')) as is_value,
        atttypid = any ('{int2,int4,int8,numeric,float4,float8}'::regtype[]) and attname !~ '(^|_)id$' as is_number
      from pg_attribute where attrelid = $3 and attnum > 0 and not attisdropped and attname <> all ($1)
    ), total as (
      select name, attnum, count(*) as rows, coalesce(sum((old ->> name)::numeric), 0) as before, coalesce(sum((new ->> name)::numeric), 0) as after
      from pair, col where is_number and is_value and coalesce(old -> name, '0') <> coalesce(new -> name, '0') group by name, attnum
    ), sample as (
      select *, row_number() over (partition by change order by key) as n from pair
    )
    select jsonb_build_object('table', $3::text,
      'added', count(*) filter (where change = 'added'), 'removed', count(*) filter (where change = 'removed'),
      'changed', count(*) filter (where change = 'changed'),
      'columns', (select jsonb_agg(jsonb_build_object('column', name, 'rows', rows,
        'before', before::text, 'after', after::text, 'change', (after - before)::text) order by attnum) from total),
      'samples', (select jsonb_agg(jsonb_build_object('change', change,
        'key', (select string_agg(format('%%s=%%s', k, coalesce(new, old) ->> k), ' ') from unnest($2) as k),
        'values', (select jsonb_agg(jsonb_build_object('column', name, 'before', old ->> name, 'after', new ->> name) order by attnum)
                   from col where is_value and old -> name is distinct from new -> name)) order by change, n) from sample where n <= 3))
    from pair$sql$, p_copy, meta.rows_query(p_table, p_site_ids))
  into v_difference using v_ignored, v_key, p_table;
  return v_difference;
end $$;
