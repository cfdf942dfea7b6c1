-- Whether a run must wait because meta.etl_setting allows no more at once.
create or replace function meta.is_at_limit(p_run_id bigint)
returns boolean language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  return (
    select count(*) >= (select value from meta.etl_setting where name = 'max_running_windows')
      or count(*) filter (where queue = (select queue from meta.etl_run where run_id = p_run_id))
        >= (select value from meta.etl_setting where name = 'max_running_per_source')
    from meta.etl_run where status = 'RUNNING' and run_id <> p_run_id);
end $$;
