create or replace function meta.cache_fields(p_mapping meta.etl_mapping) returns void
language plpgsql set search_path = '' as $$
declare
  v_names text[] := meta.mapped_names(p_mapping.task_code);
begin
  update meta.etl_endpoint e
  set picked_fields = e.picked_fields
    || array(select name from unnest(v_names) name where name <> all (e.picked_fields))
  where e.entity = p_mapping.entity and p_mapping.rows_from is null and not e.picked_fields @> v_names;
end $$;

comment on function meta.cache_fields is
  'Has later landings copy the fields that a mapping reads into the ODS rows'' fields.';
