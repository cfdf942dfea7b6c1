-- Makes a reader stale wherever one of its dependencies has data, and wherever it was built without that.
-- A watched table is looked at later, by way of its log: this transaction may not see all that is committed before it.
create or replace function meta.mark_all_data(p_reader meta.readers, p_site meta.etl_site)
returns void language sql set search_path = pg_catalog, pg_temp as $$
  insert into meta.etl_change (table_name, task_code, site_id)
  select table_name, p_reader.task_code, p_site.site_id from meta.etl_watch where table_name = p_reader.source;

  insert into meta.etl_mark (task_code, site_id, span, only_built, reach_function)
  select p_reader.task_code, p_site.site_id, m.span, m.only_built, m.reach_function
  from meta.etl_task_config as t
  cross join meta.data_span(t.task_code, p_site) as data
  cross join lateral (values
    (meta.widen(data.span, 'day', p_site, p_reader.reach_days), false, p_reader.reach_function),
    ('{(,)}', true, null)) as m (span, only_built, reach_function)
  where t.task_code = p_reader.source and data.has_data
$$;
