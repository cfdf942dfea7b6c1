-- The columns of a unique index that are all among p_columns and, unless p_allows_null, never NULL.
-- NULL if there is no such index.
create or replace function meta.unique_key(p_table regclass, p_columns text[], p_allows_null boolean default false)
returns text[] language plpgsql stable set search_path = '' set plan_cache_mode = force_generic_plan as $$
begin
  return (
    select k.names
    from pg_index as i
    cross join lateral (
      select array_agg(a.attname::text order by array_position(i.indkey::int2[], a.attnum)) as names,
        bool_and(a.attnotnull) as is_never_null
      from pg_attribute as a
      where a.attrelid = p_table and a.attnum = any (i.indkey[:i.indnkeyatts - 1])
    ) as k
    where i.indrelid = p_table and i.indisunique and i.indisvalid and i.indpred is null and i.indexprs is null
      and k.names <@ p_columns and (k.is_never_null or p_allows_null)
    order by i.indisprimary desc, i.indexrelid
    limit 1);
end $$;
