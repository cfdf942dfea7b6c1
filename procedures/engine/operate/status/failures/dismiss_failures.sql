create or replace function etl.dismiss_failures(task_code text, site_id bigint default null)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
#variable_conflict use_variable
declare
  v_task meta.etl_task_config := meta.task(task_code);
  v_subjects text[];
begin
  perform meta.check_site(v_task.pipeline, site_id);
  perform meta.lock_site(s.pipeline, s.site_id) from meta.etl_site as s
  where s.pipeline = v_task.pipeline and s.site_id = coalesce(site_id, s.site_id) order by s.site_id;

  update meta.etl_cursor as c
  set given_up = c.given_up + (
    select coalesce(range_agg(f.span), '{}') * tstzmultirange(tstzrange(null, now())) from meta.etl_failure as f
    where f.task_code = c.task_code and f.site_id = c.site_id and f.kind = 'failure')
  where c.task_code = v_task.task_code and c.site_id = coalesce(site_id, c.site_id) and v_task.kind = 'fetch';
  update meta.etl_cursor as c set last_end = meta.gapless_end(c)
  where c.task_code = v_task.task_code and c.site_id = coalesce(site_id, c.site_id) and c.given_up <> '{}';

  with dismissed as (
    delete from meta.etl_failure as f
    where f.task_code = v_task.task_code and f.site_id = coalesce(site_id, f.site_id)
    returning f.subject
  )
  select array_agg(distinct subject) into v_subjects from dismissed;

  update meta.etl_incident as i set resolved_at = clock_timestamp()
  where i.pipeline = v_task.pipeline and i.site_id = coalesce(site_id, i.site_id) and i.kind in ('failure', 'rejected')
    and (i.task_code = v_task.task_code or i.subject = any (v_subjects))
    and i.resolved_at is null and not meta.is_still_failing(i.site_id, i.subject, i.kind);
end $$;
comment on function etl.dismiss_failures is
  'Gives up what a task has failed to load, at one site or all: it is no longer fetched again or reported. What is '
  'stale stays so.';
