create or replace function meta.next_fetch(p_fetch meta.etl_fetch, p_keys text[])
returns meta.etl_fetch
language plpgsql stable
set search_path = pg_catalog, pg_temp
as $$
declare
  v_next_id bigint;
  v_times tsmultirange;
begin
  if not meta.has_later_fetch(p_fetch) then
    return null;
  end if;

  execute format($sql$
    select range_agg(tsrange(record_time, record_time, '[]')) filter (where record_time is not null)
    from %s o where record_key = any($2)
  $sql$, meta.ods_history_sql(p_fetch.entity, '$1'))
  into v_times using p_fetch.site_id, p_keys;

  -- It is planned afresh, so that the keys are hashed.
  execute $sql$
    select f.fetch_id
    from meta.etl_fetch f
    where f.entity = ($1).entity and f.site_id = ($1).site_id
      and (f.observed_at, f.fetch_id) > (($1).observed_at, ($1).fetch_id)
      and (lower_inf(f.delete_range) or f.delete_range && $3
        or exists (select from unnest(meta.fetch_keys(f.fetch_id)) listed where listed collate "C" = any($2)))
    order by f.observed_at, f.fetch_id
    limit 1
  $sql$
  into v_next_id using p_fetch, p_keys, v_times;
  return (select f from meta.etl_fetch f where f.fetch_id = v_next_id);
end $$;

comment on function meta.next_fetch is 'The first later fetch that lists one of the keys, or could delete one.';
