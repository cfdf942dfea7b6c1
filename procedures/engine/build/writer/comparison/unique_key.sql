-- The columns of a unique index that are all among p_columns and, unless p_allows_null, never NULL.
-- NULL if there is no such index.
create or replace function meta.unique_key(p_table regclass, p_columns text[], p_allows_null boolean default false)
returns text[] language plpgsql stable set search_path = '' set plan_cache_mode = force_generic_plan as $$
begin
  return (
    select array_agg(a.attname::text order by k.n)
    from pg_index as i
    cross join unnest(i.indkey[:i.indnkeyatts - 1]) with ordinality as k (attnum, n)
    join pg_attribute as a on a.attrelid = p_table and a.attnum = k.attnum
    where i.indrelid = p_table and i.indisunique and i.indisvalid and i.indpred is null and i.indexprs is null
    group by i.indexrelid, i.indisprimary
    having bool_and((a.attnotnull or p_allows_null) and a.attname::text = any (p_columns))
    order by i.indisprimary desc, i.indexrelid
    limit 1);
end $$;
