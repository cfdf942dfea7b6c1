-- Erases a person from the history of a derived table, where no declaration says which column has their id. A version
-- is theirs if it has both the id and one of the erased values. It loses those, or goes if one is in its key.
create or replace function meta.erase_from_history(
  p_history meta.etl_copy, p_id text, p_site_id bigint, p_traces text[])
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  -- A short number tells nothing by itself, and is the id only in a column that is meant for one.
  v_is_short boolean := meta.values_lost(to_jsonb(p_id), null) = '{}';
  v_traces text[] := case when v_is_short then array_remove(p_traces, p_id) else p_traces end;
  v_sql record;
  v_deleted bigint;
  v_blanked bigint := 0;
begin
  select
    string_agg(format('t.%I::text = $1', attname), ' or ')
      filter (where not v_is_short or is_required or attname ~ '(^|_)(id|key)$|I[dD]$') as has_id,
    string_agg(has_trace, ' or ') filter (where is_required) as must_go,
    string_agg(has_trace, ' or ') filter (where not is_required) as can_stay,
    string_agg(format('%1$I = case when not %2$s then t.%1$I end', attname, has_trace), ', ')
      filter (where not is_required) as blanks,
    case when p_site_id is not null and meta.column_type(p_history.table_oid, 'site_id') is not null
      then 't.site_id::text = $3::text' else 'true' end as is_at_site
  into v_sql
  from pg_attribute
  cross join lateral (select attnotnull, format('meta.has_trace(to_jsonb(t.%I), $2)', attname))
    as c (is_required, has_trace)
  where attrelid = p_history.table_oid and attnum > 0 and not attisdropped and attgenerated = ''
    and attname <> all ('{site_id,valid_from,valid_to,is_current}');
  if v_sql.has_id is null then
    return;
  end if;

  execute format('delete from %s as t where %s and (%s) and (%s)',
    p_history.table_oid, v_sql.is_at_site, v_sql.has_id, coalesce(v_sql.must_go, 'false'))
  using p_id, v_traces, p_site_id;
  get diagnostics v_deleted = row_count;
  if v_sql.blanks is not null then
    execute format('update %s as t set %s where %s and (%s) and (%s)',
      p_history.table_oid, v_sql.blanks, v_sql.is_at_site, v_sql.has_id, v_sql.can_stay)
    using p_id, v_traces, p_site_id;
    get diagnostics v_blanked = row_count;
  end if;
  perform etl.mark_changed(p_history.task_code, p_site_id) where v_deleted + v_blanked > 0;
end $$;
