create or replace view etl.findings as
with unwatched as (
  select t.pipeline, t.task_code, w.message, w.advice
  from meta.watch_faults() as w
  join meta.watch_readers as r using (table_name)
  join meta.etl_task_config as t on t.task_code = r.task_code and t.enabled
), finding (pipeline, site_id, position, kind, is_fault, message, advice) as (
  select i.pipeline, i.site_id, 1, 'failure', true, i.message,
    case when t.kind = 'import' then 'mend the file, and import it again'
      else 'mend the cause; the next request tries again, or call etl.retry' end
  from meta.etl_incident as i left join meta.etl_task_config as t using (task_code)
  where i.kind = 'failure' and i.resolved_at is null
  union all
  select pipeline, site_id, 2, 'token', true,
    format('%s rejected the token in %s, so fetches are paused', source, setting), 'put a new token there'
  from meta.site_sources where rejected_at is not null
  union all
  select pipeline, site_id, 2, kind, kind = 'schedule', message, null
  from meta.standing_troubles where kind <> 'no_token'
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
  select pipeline, site_id, 4, 'behind', true,
    format('%s%s has data only up to %s', min(task_code), ' (and ' || nullif(count(*) - 1, 0) || ' more)',
      to_char(min(last_end) at time zone time_zone, 'YYYY-MM-DD HH24:MI')),
    format('run strata run --pipeline %s, or see etl.schedules and etl.freshness', pipeline)
  from meta.fetch_cursors where last_end < now() - interval '1 day'
  group by pipeline, site_id, time_zone
  union all
  select s.pipeline, s.site_id, 4, 'behind', true,
    format('%s%s has never been fetched', min(t.task_code), ' (and ' || nullif(count(*) - 1, 0) || ' more)'),
    format('run strata run --pipeline %s; or, if the site was added by mistake, call etl.drop_site', s.pipeline)
  from meta.etl_site as s
  join meta.etl_task_config as t on t.pipeline = s.pipeline and t.enabled and not t.optional
  join meta.etl_endpoint as e on e.task_code = t.task_code and e.kind = 'list'
  where not exists (select from meta.etl_cursor as c where c.task_code = t.task_code and c.site_id = s.site_id)
    and exists (
      select from meta.etl_cursor as c join meta.etl_task_config as o using (task_code)
      where o.pipeline = s.pipeline and c.site_id = s.site_id)
    and not exists (select from meta.etl_request_site as p where p.pipeline = s.pipeline and p.site_id = s.site_id)
  group by s.pipeline, s.site_id
  union all
  select distinct pipeline, s.site_id, 4, 'unwatched', true, u.message, u.advice
  from unwatched as u join meta.etl_site as s using (pipeline)
  union all
  select s.pipeline, s.site_id, 5, 'stale', true,
    format('stale, and in no request: %s%s', array_to_string((array_agg(distinct s.task_code))[:5], ', '),
      ' and ' || nullif(greatest(count(distinct s.task_code) - 5, 0), 0) || ' more'),
    format('run strata run --pipeline %s, or see etl.stale', s.pipeline)
  from etl.stale as s join meta.etl_task_config as t using (task_code)
  where t.enabled and not t.optional and s.task_code not in (select task_code from unwatched) and not exists (
    select from meta.etl_request_site as p join meta.etl_request as q using (request_id)
    where p.site_id = s.site_id and s.task_code = any (q.tasks))
  group by s.pipeline, s.site_id
  union all
  select pipeline, site_id, 5, 'stale', true,
    format('it reads what is stale in the pipeline %s: %s',
      stale_pipeline, string_agg(task_code, ', ' order by task_code)),
    format('run strata run --pipeline %s first', stale_pipeline)
  from meta.stale_inputs
  group by pipeline, site_id, stale_pipeline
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
  select pipeline, site_id, 8, 'disabled', false,
    format('disabled tasks: %s', string_agg(task_code, ', ' order by task_code)), null
  from meta.etl_task_config join meta.etl_site using (pipeline) where not enabled
  group by pipeline, site_id
)
select pipeline, site_id, kind, is_fault, message, advice, position from finding
order by pipeline, site_id, position, message;
comment on view etl.findings is
  'One row per thing to know about a site, with what to do. is_fault: it is a reason why the data is not fresh.';
