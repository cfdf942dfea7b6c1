create or replace function dws.console_coverage(
  p_site_id bigint, p_fetches text[], p_task_code text, p_is_updating boolean,
  out complete_days datemultirange, out data_through timestamptz)
language plpgsql stable set search_path = '' as $$
declare
  v_site etl.sites := (select s from etl.sites as s where pipeline = 'feiqiu' and site_id = p_site_id);
  v_known tstzmultirange := (
    select range_intersect_agg(etl.covered(task_code, p_site_id)) from etl.tasks
    where task_code = any (p_fetches) and enabled);
begin
  data_through := upper(v_known);
  -- A day that was fetched and never computed had no business, unless work on it may be outstanding.
  if p_is_updating then
    v_known := v_known * etl.covered(p_task_code, p_site_id);
  end if;

  select coalesce(range_agg(daterange(first_day, greatest(first_day, end_day))), '{}') into complete_days
  from unnest(v_known) as span, lateral (select
    etl.business_day(lower(span) - interval '1 microsecond', v_site.time_zone, v_site.day_start) + 1,
    etl.business_day(least(upper(span), now()), v_site.time_zone, v_site.day_start)) as whole (first_day, end_day);
end $$;
comment on function dws.console_coverage is
  'The business days that some fetches have covered in full and that a task has worked through, and how far the '
  'fetches reach.';
