-- The pipeline that a call means: the one named, else that of its tasks, else that of its site,
-- else the first with sites, else the only one.
create or replace function meta.choose_pipeline(p_pipeline text, p_tasks text[], p_site_id bigint)
returns text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_all text[] := array(select name from meta.etl_pipeline order by name);
  v_name text := coalesce(
    p_pipeline,
    (select min(pipeline) from meta.task_names where name = upper(btrim(p_tasks[1]))),
    (select min(pipeline) from meta.etl_site where site_id = p_site_id having count(*) = 1),
    (select name from meta.etl_pipeline where has_sites or cardinality(v_all) = 1 order by position limit 1));
begin
  if v_name is null then
    raise exception 'name a pipeline: choose from %', array_to_string(v_all, ', ')
      using errcode = 'invalid_parameter_value';
  end if;
  perform meta.check_name('pipeline', v_name, v_all);
  return v_name;
end $$;
