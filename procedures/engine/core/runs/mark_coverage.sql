-- That a day was fetched is news even if it had no record. Marks a fetch's readers for the days that p_fetched
-- begins or completes, but not for one that it only carries further.
create or replace function meta.mark_coverage(p_run meta.etl_run, p_site meta.etl_site, p_fetched tstzrange)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_before tstzmultirange := etl.covered(p_run.task_code, p_run.site_id);
  v_after tstzmultirange := v_before + tstzmultirange(p_fetched);
begin
  insert into meta.etl_mark (task_code, site_id, source, span)
  select r.task_code, p_run.site_id, r.source, meta.widen(range_agg(day), 'day', p_site, r.reach_days)
  from meta.readers as r
  cross join meta.split_windows(meta.widen(v_after - v_before, 'day', p_site), 'day', p_site, 1) as day
  where r.source = p_run.task_code and r.pipeline = p_site.pipeline and r.grain <> 'keys'
    and (v_after @> day or v_after @> lower(day) and not v_before @> lower(day))
  group by r.task_code, r.source, r.reach_days;
end $$;
