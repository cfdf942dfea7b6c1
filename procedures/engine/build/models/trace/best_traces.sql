-- For each source, the trace whose slices are likely the cheapest. A slice by a unique key is one row. One by time
-- stays the same size as history grows, which one by another column may not.
create or replace function meta.best_traces(p_traces meta.model_trace[], p_columns meta.model_column[])
returns setof meta.model_trace language sql stable set search_path = pg_catalog, pg_temp as $$
  select distinct on (t.source) t.*
  from unnest(p_traces) as t
  join unnest(p_columns) with ordinality as c (name, type, collation_name, slice_type, place) on c.name = t.slice_column
  cross join lateral (
    select count(*) > 0 as is_indexed, coalesce(bool_or(i.indisunique and i.indnkeyatts = 1), false) as is_unique
    from pg_index as i join pg_attribute as a on a.attrelid = i.indrelid and a.attnum = i.indkey[0]
    where i.indrelid = meta.table_behind(t.source::regclass) and meta.bare_column(t) = a.attname and t.path = '{}'
  ) as k
  order by t.source, t.is_null_safe desc, bool_or(k.is_unique) over (partition by t.slice_column) desc,
    t.is_by_time desc, cardinality(t.path), k.is_indexed desc, c.slice_type = 'boolean', c.place, t.path, t.path_columns
$$;
