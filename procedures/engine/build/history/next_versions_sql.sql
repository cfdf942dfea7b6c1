-- The query for what replaces the current versions of the changed keys: themselves, ended, and the staged rows.
-- A key's first version starts at -infinity, so that facts from before it was first seen find it.
create or replace function meta.next_versions_sql(p_history meta.etl_copy)
returns text language plpgsql stable set search_path = pg_catalog, pg_temp set datestyle = 'ISO' as $$
declare
  v_columns text[] := meta.column_names(p_history.source::regclass);
  -- Should the clock have been set back, a version still ends after it began.
  v_ended text := format($sql$
    select %s, t.valid_from, greatest(%L, t.valid_from + interval '1 microsecond') as valid_to, false as is_current
    from (%s) as t$sql$,
    meta.column_list(v_columns, 't.'), p_history.read_at, meta.rows_by_key_sql(p_history, 'strata_changed'));
  v_start text := format($sql$
    select greatest(%L, case when t.is_current then t.valid_from + interval '1 microsecond' else t.valid_to end)
    from %s as t where (%s) = (%s) order by t.valid_from desc limit 1$sql$,
    p_history.read_at, p_history.table_oid,
    meta.column_list(p_history.key_columns, 't.'), meta.column_list(p_history.key_columns, 's.'));
begin
  return v_ended || format($sql$
    union all
    select %s, coalesce((%s), '-infinity'), 'infinity', true
    from pg_temp.strata_staged as s join pg_temp.strata_changed using (%s)$sql$,
    meta.column_list(v_columns, 's.'), v_start, meta.column_list(p_history.key_columns));
end $$;
