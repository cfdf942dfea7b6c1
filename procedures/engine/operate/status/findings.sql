create or replace view etl.findings as
with unwatched as (
  select * from meta.watch_findings()
), site_source as materialized (
  select * from meta.site_sources -- Read twice, it would be planned twice.
), of_pipeline (pipeline, position, kind, is_fault, message, advice) as materialized (
  -- These hold at each of its sites.
  select distinct pipeline, 4, 'unwatched', true, message, advice from unwatched
  union all
  select pipeline, 4, 'undeclared', is_fault, message, advice from meta.undeclared_reads
  union all
  select pipeline, 4, 'undeclared', false, message, advice from meta.other_time_reads
  union all
  select pipeline, 5, kind, is_fault, message, advice from meta.model_findings()
  union all
  select t.pipeline, 5, 'unwatched', true,
    format('the view %s, which %s reads, has been changed: %s', v.name, v.task_code, v.error),
    'watch the tables that it reads now, or create it again over the right ones'
  from meta.etl_task_code as v
  join meta.etl_task_config as t on t.task_code = v.task_code and t.enabled
  where v.error is not null
  union all
  select pipeline, 5, 'stale', true, format('%s has been %s', table_name, change),
    format('run strata run --pipeline %s', pipeline)
  from meta.changed_targets()
  union all
  select pipeline, 8, 'disabled', false,
    format('disabled tasks: %s', string_agg(task_code, ', ' order by task_code)), null
  from meta.etl_task_config where not enabled
  group by pipeline
), finding (pipeline, site_id, position, kind, is_fault, message, advice) as (
  select pipeline, site_id, case when is_fault then 1 else 6 end, kind, is_fault, message, advice
  from meta.failure_findings()
  union all
  select pipeline, site_id, 2, 'token', true,
    format('%s rejected %s, so fetches are paused', source,
      coalesce('the token in ' || setting, 'a call without a token')),
    case when setting is null then 'declare the source with a token_variable' else 'put a new token there' end
  from site_source where rejected_at is not null
  union all
  select pipeline, site_id, 2, kind, kind = 'schedule', message, null
  from meta.standing_troubles where kind <> 'no_token'
  union all
  select pipeline, site_id, 3, kind, true, message, advice from meta.wait_findings()
  union all
  select s.pipeline, s.site_id, 3, 'no_token', s.waiting_since is not null,
    format('no live worker %s %s, so %s',
      case when s.setting is null then 'fetches from' else 'holds the token for' end, s.source,
      case when s.waiting_since is null then 'nothing is fetched unattended' else 'fetches wait' end),
    concat('start strata worker', ' with ' || s.setting || ' set')
  from site_source as s where not s.has_worker
  union all
  select pipeline, site_id, 4, kind, true, message, advice from meta.fetch_findings()
  union all
  select pipeline, s.site_id, position, kind, is_fault, message, advice
  from of_pipeline join meta.etl_site as s using (pipeline)
  union all
  select pipeline, site_id, 4, 'no_days', true,
    format('%s has no days to build, since nothing that it depends on says which there are', task_code),
    'give it a start_at, or have it pick its rows by a date or time column of a table that it depends on'
  from meta.dayless_tasks()
  union all
  select pipeline, site_id, 6, kind, false, message, null
  from meta.etl_incident where kind = 'reach' and resolved_at is null
  union all
  select pipeline, site_id, 5, 'stale', true, message, advice
  from meta.stale_findings(array(select task_code from unwatched))
  union all
  select pipeline, site_id, case when is_fault then 5 else 6 end, kind, is_fault, message, advice
  from meta.edit_findings()
  union all
  select pipeline, site_id, 6, 'check', false,
    format('the check %s fails in %s: %s', check_name,
      case count(*) when 1 then '1 window' else count(*) || ' windows' end,
      (array_agg(message order by window_start desc))[1]),
    'see strata check'
  from etl.check_results where is_open
  group by pipeline, site_id, check_name
  union all
  select pipeline, site_id, 7, 'rejects', false, format('records set aside: %s', sum(records)), 'see etl.rejects'
  from (
    -- A record has a reject for each bad field. One without a key has just one.
    select t.pipeline, r.site_id, case when r.record_key is null then count(*) else 1 end as records
    from meta.etl_reject as r join meta.etl_task_config as t using (task_code)
    where not r.repaired and not r.superseded
    group by t.pipeline, r.site_id, r.entity, r.record_key) as of_key
  group by pipeline, site_id
  union all
  select pipeline, site_id, case when is_fault then 4 else 7 end, kind, is_fault, message, advice
  from meta.copy_findings()
  union all
  select pipeline, site_id, 7, 'absent_field', false, message, advice from meta.absent_fields
  union all
  select pipeline, site_id, 7, 'rights', false,
    'a view, routine or trigger has changed, and readers still have the rights that they had before',
    'call etl.apply_rights(), or start strata worker'
  from meta.etl_site where (select meta.has_unreviewed_code())
)
select pipeline, site_id, kind, is_fault, meta.shown_message(message, (select meta.confidential_tasks())) as message,
  advice, position
from finding
where meta.is_among_sites(site_id, (select meta.work_sites()))
order by pipeline, site_id, position, message;
comment on view etl.findings is
  'One row per thing to know about a site, with what to do. is_fault: it is a reason why the data is not fresh.';
