create or replace function meta.fetch_windows(
  p_due tstzmultirange, p_params jsonb, p_task meta.etl_task_config, p_site meta.etl_site
) returns setof tstzrange
language plpgsql stable
set search_path = pg_catalog, pg_temp
as $$
declare
  v_unit text := coalesce(p_params ->> 'run.window_split.unit', 'day');
  v_days integer := coalesce((p_params ->> 'run.window_split.days')::integer, p_task.window_days);
begin
  if v_unit = 'none' then
    return query select unnest(p_due);
  else
    return query select meta.split_windows(p_due, v_unit, p_site, case v_unit when 'day' then v_days else 1 end);
  end if;
end $$;

comment on function meta.fetch_windows is 'Cuts the time that a list is fetched for into windows, as a request asks.';
