create or replace function dws.register_materialized_view(
  view_name regclass, depends_on text[], by_site boolean default false)
returns void language plpgsql set search_path = '' as $$
declare
  v_tasks text[] := array(select distinct upper(code) from unnest(depends_on) as code order by 1);
begin
  if not exists (select from pg_catalog.pg_class where oid = view_name and relkind = 'm') then
    raise exception '% is not a materialised view', view_name using errcode = 'wrong_object_type';
  elsif v_tasks = '{}' then
    raise exception 'name the tasks that write what % reads, or it would never be refreshed', view_name
      using errcode = 'invalid_parameter_value';
  elsif by_site and not exists (
    select from pg_catalog.pg_attribute where attrelid = view_name and attname = 'site_id')
  then
    raise exception '% has no column site_id, so it cannot be by_site', view_name
      using errcode = 'invalid_parameter_value';
  end if;
  perform dws.check_view_sources(view_name::text, v_tasks);

  insert into dws.cfg_materialized_view as v (view_name, depends_on, by_site) values (view_name::text, v_tasks, by_site)
  on conflict on constraint cfg_materialized_view_pkey
  do update set depends_on = excluded.depends_on, by_site = excluded.by_site
  where (v.depends_on, v.by_site) <> (excluded.depends_on, excluded.by_site);
  if found then
    perform etl.mark_stale(task_code) from etl.tasks where task_code = 'DWS_MAINTENANCE';
  end if;
end $$;
comment on function dws.register_materialized_view is
  'Has DWS_MAINTENANCE refresh a materialised view after any of the given tasks has run. Dropping the view ends that.';
