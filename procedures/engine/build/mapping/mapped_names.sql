create or replace function meta.mapped_names(p_task_code text) returns text[]
language plpgsql stable set search_path = '' as $$
begin
  return array(
    select name
    from meta.etl_field f cross join unnest(meta.field_names(f.api_field)) name
    where f.task_code = p_task_code and lower(name) <> '@key'
    group by name order by lower(name), name);
end $$;

comment on function meta.mapped_names is 'The names of all the fields that a mapping reads.';
