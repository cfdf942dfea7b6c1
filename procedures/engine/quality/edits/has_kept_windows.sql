-- Whether a task has windows that were left as other code or params computed them, and that are not to be redone. A
-- verification would replace those, so none is begun unasked.
create or replace function meta.has_kept_windows(p_task_code text, p_site_id bigint)
returns boolean language sql stable set search_path = pg_catalog, pg_temp as $$
  select exists (
    select from meta.etl_cursor as c join meta.etl_task_config as t using (task_code)
    where task_code = p_task_code and c.site_id = p_site_id and t.is_windowed and c.kept <> '{}'
      and not c.kept <@ (meta.stale_of(task_code, p_site_id) + meta.pruned_span(t, meta.site(t.pipeline, p_site_id))))
$$;
