create or replace view etl.findings as
with unwatched as (
  select t.pipeline, t.task_code, w.message, w.advice
  from meta.watch_faults() as w
  join meta.watch_readers as r using (table_name)
  join meta.etl_task_config as t on t.task_code = r.task_code and t.enabled
), finding (pipeline, site_id, position, kind, is_fault, message, advice) as (
  select pipeline, site_id, case when is_fault then 1 else 6 end, kind, is_fault, message, advice
  from meta.failure_findings()
  union all
  select pipeline, site_id, 2, 'token', true,
    format('%s rejected the token in %s, so fetches are paused', source, setting), 'put a new token there'
  from meta.site_sources where rejected_at is not null
  union all
  select pipeline, site_id, 2, kind, kind = 'schedule', message, null
  from meta.standing_troubles where kind <> 'no_token'
  union all
  select pipeline, site_id, 3, 'held', true, message, advice from meta.hold_findings()
  union all
  select pipeline, site_id, 3, 'no_worker', true,
    format('no worker is alive, and requests wait: %s', string_agg(request_id::text, ', ' order by request_id)),
    'start strata worker'
  from meta.etl_request_site where not exists (select from etl.workers where is_alive)
  group by pipeline, site_id
  union all
  select s.pipeline, s.site_id, 3, 'no_token', s.waiting_since is not null,
    format('no live worker holds the token for %s, so %s', s.source,
      case when s.waiting_since is null then 'nothing is fetched unattended' else 'fetches wait' end),
    format('start strata worker with %s set', s.setting)
  from meta.site_sources as s where not s.has_worker
  union all
  select pipeline, site_id, 4, kind, true, message, advice from meta.fetch_findings()
  union all
  select distinct pipeline, s.site_id, 4, 'unwatched', true, u.message, u.advice
  from unwatched as u join meta.etl_site as s using (pipeline)
  union all
  select pipeline, s.site_id, 4, 'undeclared', u.is_fault, u.message, u.advice
  from meta.undeclared_reads as u join meta.etl_site as s using (pipeline)
  union all
  select pipeline, site_id, 6, kind, false, message, null
  from meta.etl_incident where kind = 'reach' and resolved_at is null
  union all
  select pipeline, site_id, 5, 'stale', true, message, advice
  from meta.stale_findings(array(select task_code from unwatched))
  union all
  select m.pipeline, s.site_id, 5, 'stale', true,
    format('what lies under the model %s has been changed%s', m.table_name, ', and it waits: ' || m.held_up_by),
    format('%srun strata run --pipeline %s',
      case when m.held_up_by is not null then 'end that transaction; a worker then goes on, or ' end, m.pipeline)
  from unnest(meta.outdated_models()) as outdated (table_name)
  join meta.etl_model as m using (table_name)
  join meta.etl_site as s using (pipeline)
  union all
  select t.pipeline, s.site_id, 5, case when v.error is null then 'stale' else 'unwatched' end, true,
    concat(v.name, ', which ', v.task_code, ' uses, has been changed', ': ' || v.error),
    case when v.error is null then format('run strata run --pipeline %s', t.pipeline)
      else 'watch the tables that it reads now, or create it again over the right ones' end
  from meta.redefined_code() as v
  join meta.etl_task_config as t on t.task_code = v.task_code and t.enabled
  join meta.etl_site as s using (pipeline)
  union all
  select pipeline, s.site_id, 5, 'stale', true, format('%s has been emptied', e.table_name),
    format('run strata run --pipeline %s', pipeline)
  from meta.emptied_tables() as e join meta.etl_site as s using (pipeline)
  union all
  -- With a lag, its owner has said how old it may be.
  select m.pipeline, s.site_id, 5, 'uncaptured', t.lag = '0',
    format('the model %s cannot follow %s: that is %s', m.table_name, o.source, o.explanation),
    case when t.lag = '0' then 'give the model a lag, to have it read that often' end
  from meta.etl_model_source as o
  join meta.etl_model as m on m.table_name = o.model
  join meta.etl_task_config as t on t.task_code = m.task_code and t.enabled
  join meta.etl_site as s on s.pipeline = m.pipeline
  where not o.is_captured
  union all
  select pipeline, site_id, 6, 'check', false,
    format('the check %s fails in %s: %s', check_name,
      case count(*) when 1 then '1 window' else count(*) || ' windows' end,
      (array_agg(message order by window_start desc))[1]),
    'see strata check'
  from etl.check_results where is_open
  group by pipeline, site_id, check_name
  union all
  select t.pipeline, r.site_id, 7, 'rejects', false, format('records set aside: %s', count(*)), 'see etl.rejects'
  from meta.etl_reject as r join meta.etl_task_config as t using (task_code)
  where not r.repaired and not r.superseded
  group by t.pipeline, r.site_id
  union all
  select pipeline, site_id, case when is_fault then 4 else 7 end, kind, is_fault, message, advice
  from meta.copy_findings()
  union all
  select pipeline, site_id, 7, 'absent_field', false, message, advice from meta.absent_fields
  union all
  select pipeline, site_id, 8, 'disabled', false,
    format('disabled tasks: %s', string_agg(task_code, ', ' order by task_code)), null
  from meta.etl_task_config join meta.etl_site using (pipeline) where not enabled
  group by pipeline, site_id
)
select pipeline, site_id, kind, is_fault, meta.shown_message(message, (select meta.confidential_tasks())) as message,
  advice, position
from finding
where meta.is_among_sites(site_id, (select meta.work_sites()))
order by pipeline, site_id, position, message;
comment on view etl.findings is
  'One row per thing to know about a site, with what to do. is_fault: it is a reason why the data is not fresh.';
