-- It has the owner's rights, as etl.enqueue has.
create or replace function etl.backfill(
  first_day date, last_day date, pipeline text default null, site_id bigint default null,
  tasks text[] default null, flow text default null)
returns bigint language plpgsql security definer set search_path = pg_catalog, pg_temp as $$
#variable_conflict use_variable
declare
  v_pipeline text := meta.choose_pipeline(pipeline, tasks, site_id);
  v_today date := (
    select max(etl.today(s.pipeline, s.site_id)) from etl.sites as s
    where s.pipeline = v_pipeline and s.site_id = coalesce(site_id, s.site_id));
begin
  if first_day is null or last_day is null then
    raise exception 'a backfill needs its first and its last day' using errcode = 'invalid_parameter_value';
  elsif greatest(first_day, last_day) > v_today then
    raise exception '% lies in the future: a backfill can reach to today, %',
      to_char(greatest(first_day, last_day), 'YYYY-MM-DD'), to_char(v_today, 'YYYY-MM-DD')
      using errcode = 'invalid_parameter_value';
  end if;
  return etl.enqueue(v_pipeline, site_id, tasks, flow, first_day, last_day + 1);
end $$;
comment on function etl.backfill is
  'Enqueues past business days, both included, and returns the request id. etl.progress follows it.';
