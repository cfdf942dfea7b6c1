-- The sessions, other than workers' windows, that keep a site's requests from going on.
create or replace function meta.site_holders()
returns table (pipeline text, site_id bigint, pid integer)
language sql stable set search_path = pg_catalog, pg_temp as $$
  with site as materialized (
    select pipeline, site_id, xmax as locked_by, meta.turn_key(pipeline, site_id) as key from meta.etl_site
    where (pipeline, site_id) in (select pipeline, site_id from meta.etl_request_site)
  ), turn as (
    select s.pipeline, s.site_id, l.pid, l.mode, l.granted from site as s join meta.advisory_locks as l using (key)
  ), holder as (
    -- It works windows in place, as etl.run_task does.
    select pipeline, site_id, pid from turn where granted and mode = 'ExclusiveLock'
    union
    -- It has the site's lock, as after etl.cancel.
    select s.pipeline, s.site_id, l.pid from site as s join pg_locks as l on l.transactionid = s.locked_by and l.granted
    union
    -- It has locked a table or a row that one of the site's windows needs.
    select pipeline, site_id, unnest(pg_blocking_pids(pid)) from turn where granted and mode = 'ShareLock'
  )
  select * from holder
  where pid not in (select pid from turn group by pid having bool_and(mode = 'ShareLock'))
$$;
