-- Puts into pg_temp.strata_changed the keys at which the staged source and a history's current versions differ.
create or replace function meta.stage_changed_keys(p_history meta.etl_copy, p_with_missing boolean)
returns void language plpgsql set extra_float_digits = 1 as $$
declare
  v_staged regclass := 'pg_temp.strata_staged'::text;
  v_columns text[] := meta.column_names(v_staged);
  v_key text := (
    select string_agg(format('coalesce(old_%1$s, new_%1$s) as %2$I', array_position(v_columns, name), name), ', ')
    from unnest(p_history.key_columns) as name);
begin
  execute format('create temporary table strata_changed as select %s from (%s) as d where %s', v_key,
    meta.difference_sql(v_staged, 'table pg_temp.strata_staged', meta.slice_sql(p_history.table_oid, 't.is_current'),
      v_columns, p_history.key_columns, p_is_exact => false),
    case when p_with_missing then 'true' else 'new_position is not null' end);
end $$;
