-- The part of etl.findings that tells of figures which may differ from a rebuild because somebody has had a hand in them.
create or replace function meta.edit_findings()
returns table (pipeline text, site_id bigint, kind text, is_fault boolean, message text, advice text)
language plpgsql stable security definer set search_path = pg_catalog, pg_temp set jit = off rows 1 as $$
#variable_conflict use_column
begin
  if exists (select from meta.etl_edit) then
    return query
    select t.pipeline, e.site_id, 'edited', task_code in (select task_code from meta.needed_tasks),
      format('%s was written outside a run by %s, so %s may be wrong', e.table_name, e.edited_by, task_code),
      format('run strata run --pipeline %s', t.pipeline) || case when meta.has_kept_windows(task_code, e.site_id)
        then format(' --processing-mode verify_only --verify-tables %s, which also replaces the figures that were '
          'left from earlier code or params', task_code) else '' end
    from (select distinct on (task_code, site_id) * from meta.etl_edit order by task_code, site_id, edited_at) as e
    join meta.etl_task_config as t using (task_code)
    join meta.etl_site as s on s.pipeline = t.pipeline and s.site_id = e.site_id;
  end if;

  if exists (select from meta.etl_cursor where overridden <> '{}') then
    return query
    select t.pipeline, c.site_id, 'overridden', false,
      meta.describe_span(task_code, c.site_id, c.overridden) || ': computed with one request''s own params',
      'to get the usual figures back, run those days again with --processing-mode full_window'
    from meta.etl_cursor as c
    join meta.etl_task_config as t using (task_code)
    join meta.etl_site as s on s.pipeline = t.pipeline and s.site_id = c.site_id
    where c.overridden <> '{}';
  end if;
end $$;
