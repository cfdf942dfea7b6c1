create or replace function dws.register_materialized_view(view_name regclass, depends_on text[])
returns void language plpgsql set search_path = '' as $$
declare
  v_tasks text[] := array(select distinct upper(code) from unnest(depends_on) as code order by 1);
begin
  if not exists (select from pg_catalog.pg_class where oid = view_name and relkind = 'm') then
    raise exception '% is not a materialised view', view_name using errcode = 'wrong_object_type';
  elsif v_tasks = '{}' then
    raise exception 'name the tasks that write what % reads, or it would never be refreshed', view_name
      using errcode = 'invalid_parameter_value';
  end if;
  perform dws.check_view_sources(view_name::text, v_tasks);

  insert into dws.cfg_materialized_view as v (view_name, depends_on) values (view_name::text, v_tasks)
  on conflict on constraint cfg_materialized_view_pkey do update set depends_on = excluded.depends_on
  where v.depends_on <> excluded.depends_on;
  if found then
    perform etl.mark_stale(task_code) from etl.tasks where task_code = 'DWS_MAINTENANCE';
  end if;
end $$;
comment on function dws.register_materialized_view is
  'Has DWS_MAINTENANCE refresh a materialised view after any of the given tasks has run. Dropping the view ends that.';
