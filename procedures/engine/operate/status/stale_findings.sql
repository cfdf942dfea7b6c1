-- The part of etl.findings that tells what is stale: at a site itself, and in the other pipelines that it reads.
-- p_explained are tasks that have a finding of their own.
create or replace function meta.stale_findings(p_explained text[])
returns table (pipeline text, site_id bigint, message text, advice text)
language plpgsql stable security definer set search_path = pg_catalog, pg_temp set jit = off
set plan_cache_mode = force_custom_plan -- Only that knows how long the lists are.
rows 10 as $$
#variable_conflict use_column
declare
  c_most_named constant integer := 5;
  v_tasks text[];
  v_sites bigint[];
begin
  select array_agg(task_code), array_agg(site_id) into v_tasks, v_sites from meta.stale_tasks();

  if v_tasks is not null then
    return query
    select t.pipeline, s.site_id,
      format('stale, and in no request: %s%s',
        array_to_string((array_agg(task_code order by task_code))[:c_most_named], ', '),
        ' and ' || nullif(greatest(count(*) - c_most_named, 0), 0) || ' more'),
      format('run strata run --pipeline %s, or see etl.stale', t.pipeline)
    from unnest(v_tasks, v_sites) as s (task_code, site_id)
    join meta.etl_task_config as t using (task_code)
    where t.task_code in (select task_code from meta.needed_tasks except select unnest(p_explained))
      and not exists (
        select from meta.open_requests as p join meta.etl_request as q using (request_id)
        where p.site_id = s.site_id and s.task_code = any (q.tasks))
    group by t.pipeline, s.site_id;
  end if;

  if exists (select from meta.etl_task_config where task_code = any (v_tasks) and not enabled) then
    return query
    with recursive upstream (task_code) as (
      select task_code from meta.needed_tasks
      union
      select d.producer from upstream join meta.etl_dependency as d using (task_code)
    )
    select t.pipeline, s.site_id,
      format('stale and disabled, but read by a required task: %s', string_agg(task_code, ', ' order by task_code)),
      'set enabled in meta.etl_task_config, or disable what reads it too'
    from unnest(v_tasks, v_sites) as s (task_code, site_id)
    join meta.etl_task_config as t using (task_code)
    where not t.enabled and task_code in (select task_code from upstream)
    group by t.pipeline, s.site_id;
  end if;

  if not exists (select from meta.foreign_inputs) then
    return;
  end if;
  return query
  select f.reader_pipeline, f.reader_site_id,
    format('it reads what is stale in the pipeline %s: %s',
      f.pipeline, string_agg(distinct task_code, ', ' order by task_code)),
    format('run strata run --pipeline %s first', f.pipeline)
  from (
    select * from unnest(v_tasks, v_sites)
    union
    select task_code, site_id from meta.etl_failure
    union
    select task_code, site_id from meta.etl_edit
    union
    select task_code, site_id from meta.unfetched
  ) as s (task_code, site_id)
  join meta.foreign_inputs as i using (task_code)
  join meta.site_feeds as f on f.pipeline = i.pipeline and f.site_id = s.site_id
    and f.reader_pipeline = i.reader_pipeline
  group by f.reader_pipeline, f.reader_site_id, f.pipeline;
end $$;
