-- A record that has not changed for long shows only in the whole list.
create or replace function meta.reads_whole_list(p_run_id bigint)
returns boolean
language plpgsql stable
set search_path = pg_catalog, pg_temp
as $$
begin
  return exists (
    select from meta.etl_run r
    join meta.etl_request q using (request_id)
    left join meta.etl_cursor c on c.task_code = r.task_code and c.site_id = r.site_id
    where r.run_id = p_run_id and coalesce(lower(r.span) <= c.last_start, true)
      and q.window_start is null and q.processing_mode <> 'full_window' and not q.params ? 'lookback_hours');
end $$;

comment on function meta.reads_whole_list is
  'Whether a run of a list that takes a start and no end leaves the start out: it goes back to the first day of the '
  'cursor, and its request sets no limit.';
