create or replace function meta.deletable_keys(p_fetch meta.etl_fetch, p_except text[])
returns text[]
language plpgsql stable
set search_path = pg_catalog, pg_temp
set jit = off -- It also runs before the window's transaction, and compiling would take as long as the query.
as $$
declare
  v_in_range text := case
    when lower_inf(p_fetch.delete_range) then 'true'
    else 'record_time >= lower($3) and record_time < upper($3)'
  end;
  v_keys text[] := '{}';
begin
  if p_fetch.delete_range is not null then
    -- Any version in the range makes a candidate, and the version before the fetch decides.
    execute format($sql$
      select array(
        select k.record_key
        from (select record_key from %1$s o where %2$s except select unnest($2)) k,
          lateral %3$s previous
        where not previous.is_delete and %2$s)
    $sql$, meta.ods_history_sql(p_fetch.entity, '$1'), v_in_range, meta.version_sql(p_fetch, 'before'))
    into v_keys using p_fetch.site_id, p_except, p_fetch.delete_range;
  end if;
  return v_keys;
end $$;

comment on function meta.deletable_keys is
  'The keys that were live just before a fetch and lie in its deletion range, less the given ones.';
