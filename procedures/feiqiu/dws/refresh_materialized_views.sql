create or replace procedure dws.refresh_materialized_views(p_site_id bigint)
language plpgsql set search_path = '' as $$
declare
  v_view meta.feiqiu_materialized_view;
  v_sources timestamptz[];
begin
  delete from meta.feiqiu_materialized_view where to_regclass(view_name) is null;

  -- A view spans all sites, and a refresh reads the data as of before it waited for its lock. So sites take turns here.
  for v_view in select * from meta.feiqiu_materialized_view order by view_name for no key update loop
    perform dws.check_view_sources(v_view.view_name, v_view.depends_on);
    v_sources := array(select updated_at from meta.etl_cursor where site_id = p_site_id and task_code = any (v_view.depends_on) order by task_code);
    continue when exists (
      select from meta.feiqiu_view_refresh where site_id = p_site_id and view_name = v_view.view_name and sources_seen = v_sources);

    perform meta.await_shard('feiqiu', p_site_id);
    execute format('refresh materialized view %s %s', (
      select 'concurrently' from pg_catalog.pg_index as i join pg_catalog.pg_class as c on c.oid = i.indrelid
      where c.oid = v_view.view_name::regclass and c.relispopulated and i.indisunique and i.indisvalid and i.indpred is null and i.indexprs is null
      limit 1), v_view.view_name::regclass);

    update meta.feiqiu_materialized_view set refreshed_at = clock_timestamp() where view_name = v_view.view_name;
    insert into meta.feiqiu_view_refresh (site_id, view_name, sources_seen) values (p_site_id, v_view.view_name, v_sources)
    on conflict (site_id, view_name) do update set sources_seen = excluded.sources_seen;
  end loop;
end $$;
comment on procedure dws.refresh_materialized_views is 'Refreshes each registered view of which a source has run for the site since the last refresh. A unique index keeps it readable meanwhile.';
