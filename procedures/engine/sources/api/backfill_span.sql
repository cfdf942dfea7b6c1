create or replace function meta.backfill_span(p_task_code text, p_site meta.etl_site, p_now timestamptz)
returns tstzmultirange
language plpgsql stable
set search_path = pg_catalog, pg_temp
as $$
begin
  return tstzmultirange(tstzrange(null, meta.window_edge(p_now, 'day', p_site, -1))) * (
    select coalesce(range_agg(r.span), '{}') from meta.etl_run r
    where r.site_id = p_site.site_id and r.task_code = p_task_code and r.finished_at is null and r.queue is not null);
end $$;

comment on function meta.backfill_span is 'The time before yesterday that commands have yet to fetch for a task.';
