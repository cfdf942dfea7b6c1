-- Says why a name in depends_on cannot be used.
create or replace function meta.refuse_dependency(p_task_code text, p_name text, p_table_name text)
returns void language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  if p_table_name is not null then
    raise exception 'unknown dependency of % "%": no task fills %, and it is not watched',
      p_task_code, p_name, p_table_name
      using errcode = 'invalid_parameter_value', hint = format('Call etl.watch(%L) first.', p_table_name);
  end if;
  perform meta.check_name('dependency of ' || p_task_code, p_name, array(
    select n.name from meta.task_names as n join meta.etl_task_config as t using (pipeline)
    where t.task_code = p_task_code
    union all
    select table_name from meta.etl_watch where is_declared
    except
    select p_name));
end $$;
