-- The part of etl.findings that tells what has failed and has not been made up for. Fetches from one source tend to
-- fail together, so they share a finding.
create or replace function meta.failure_findings()
returns table (pipeline text, site_id bigint, kind text, is_fault boolean, message text, advice text)
language plpgsql stable security definer set search_path = pg_catalog, pg_temp set jit = off rows 10 as $$
#variable_conflict use_column
begin
  if not exists (select from meta.etl_failure)
    and not exists (select from meta.etl_incident where kind = 'failure' and resolved_at is null)
  then
    return;
  end if;

  return query
  with of_task as materialized (
    select t.pipeline, f.site_id, f.kind, f.subject, t.task_code, t.kind as task_kind, t.optional,
      t.task_code in (select task_code from meta.needed_tasks) as is_needed,
      range_agg(f.span) as span, min(f.failed_at) as since,
      (array_agg(f.error order by f.span) filter (where f.error is not null))[1] as error,
      bool_or(r.rebuilds is not null) as is_rebuild
    from meta.etl_failure as f
    left join lateral (select rebuilds from meta.etl_run where run_id = f.run_id offset 0) as r on true
    join meta.etl_task_config as t on t.task_code = f.task_code and t.enabled
    join meta.etl_site as s on s.pipeline = t.pipeline and s.site_id = f.site_id
    group by f.site_id, f.kind, f.subject, t.task_code
  ), first_task as (
    select distinct on (pipeline, site_id, kind, subject, is_needed) *,
      count(*) over (partition by pipeline, site_id, kind, subject, is_needed) - 1 as other_tasks
    from of_task
    order by pipeline, site_id, kind, subject, is_needed, since, task_code
  )
  select pipeline, site_id, kind, is_needed,
    concat(meta.describe_span(task_code, site_id, span), ': ',
      case kind when 'rejected' then 'every record of a load was set aside' else coalesce(error, 'not tried') end,
      case when is_rebuild then ' (in a rebuild, which does all days or none)' end,
      ' (and ' || nullif(other_tasks, 0) || ' more of its source)',
      case when optional and is_needed then ' (it is optional, but a required task reads it)'
        when optional then ' (it is optional)' end),
    case
      when kind = 'rejected' then 'see etl.rejects, mend the cause and load them again'
      when task_kind = 'import' then 'mend the file, and import it again'
      else 'mend the cause; the next request tries again, or call etl.retry'
    end || case when kind = 'rejected' or task_kind <> 'transform'
      then '; etl.dismiss_failures gives it up' else '' end
  from first_task
  union all
  -- A task that could not be planned has only its incident.
  select pipeline, site_id, kind, true, message, 'mend the cause; the next request tries again, or call etl.retry'
  from meta.etl_incident as i
  where kind = 'failure' and resolved_at is null and not exists (
    select from of_task as f
    where f.site_id = i.site_id and f.subject = i.subject and f.kind = 'failure' and f.is_needed);
end $$;
