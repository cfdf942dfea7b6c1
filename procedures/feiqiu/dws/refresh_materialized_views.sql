create or replace procedure dws.refresh_materialized_views(p_site_id bigint)
language plpgsql set search_path = '' as $$
declare
  v_view dws.cfg_materialized_view;
  v_stays_readable boolean;
begin
  delete from dws.cfg_materialized_view where to_regclass(view_name) is null;

  -- A view spans all sites, and a refresh reads the data as of before it waited for its lock. So sites take turns here.
  for v_view in select * from dws.cfg_materialized_view order by view_name for no key update loop
    perform dws.check_view_sources(v_view.view_name, v_view.depends_on);
    continue when not exists (select from unnest(v_view.depends_on) as code where etl.changed_days(code) <> '{}');
    -- One refresh serves all the sites that were ready for it, or many sites would each refresh the rows of all.
    continue when v_view.by_site and dws.view_is_current(v_view.view_name::regclass, p_site_id);

    -- PostgreSQL refreshes concurrently only a filled view with a plain unique index.
    v_stays_readable := exists (
      select from pg_catalog.pg_index as i join pg_catalog.pg_class as c on c.oid = i.indrelid
      where c.oid = v_view.view_name::regclass and c.relispopulated
        and i.indisunique and i.indisvalid and i.indpred is null and i.indexprs is null);
    execute format('refresh materialized view %s %s',
      case when v_stays_readable then 'concurrently' end, v_view.view_name::regclass);
    update dws.cfg_materialized_view set refreshed_at = clock_timestamp() where view_name = v_view.view_name;
  end loop;
end $$;
comment on procedure dws.refresh_materialized_views is
  'Refreshes each registered view of which a source has changed for the running site.';
