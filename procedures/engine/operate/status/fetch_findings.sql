-- The part of etl.findings that tells what has not been fetched.
create or replace function meta.fetch_findings()
returns table (pipeline text, site_id bigint, kind text, message text, advice text)
language plpgsql stable security definer set search_path = pg_catalog, pg_temp set jit = off set datestyle = 'ISO'
rows 10 as $$
#variable_conflict use_column
declare
  v_lacks meta.unfetched[];
begin
  if exists (select from meta.etl_endpoint) then
    select array_agg(u) into v_lacks from meta.unfetched as u;
  end if;
  if v_lacks is null then
    return;
  end if;

  return query
  with lacking as (
    select pipeline, site_id, lacks, min(task_code) as task_code, min(last_end) as last_end,
      (array_agg(gaps order by task_code))[1] as gaps, ' (and ' || nullif(count(*) - 1, 0) || ' more)' as others
    from unnest(v_lacks) as u
    -- A request may be about to fetch it. A site at which nothing has ever run is empty, and not behind.
    where (lacks = 'latest'
        or not exists (select from meta.open_requests as p where p.pipeline = u.pipeline and p.site_id = u.site_id))
      and (lacks <> 'all' or (pipeline, site_id) in (
        select t.pipeline, c.site_id from meta.etl_cursor as c join meta.etl_task_config as t using (task_code)))
    group by pipeline, site_id, lacks
  )
  select pipeline, site_id, case lacks when 'gaps' then 'unfetched' else 'behind' end,
    case lacks
      when 'all' then format('%s%s has never been fetched', task_code, others)
      when 'latest' then format('%s%s has data only up to %s', task_code, others,
        meta.local_text(last_end at time zone time_zone, 'YYYY-MM-DD HH24:MI'))
      when 'details' then format('%s%s has details still to fetch', task_code, others)
      else concat(meta.describe_span(task_code, site_id, gaps), ': it was never fetched',
        case when others is not null then ', and other tasks have gaps too' end)
    end,
    format('run strata run --pipeline %s', pipeline) || case lacks
      when 'all' then '; or, if the site was added by mistake, call etl.drop_site'
      when 'latest' then ', or see etl.schedules and etl.freshness'
      when 'details' then ''
      else format('%s --window-start %L --window-end %L; etl.freshness has the days',
        ' --store-id ' || nullif(site_id, 0), lower(gaps) at time zone time_zone, upper(gaps) at time zone time_zone)
    end
  from lacking join etl.sites using (pipeline, site_id);
end $$;
