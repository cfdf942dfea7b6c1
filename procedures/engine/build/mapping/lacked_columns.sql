create or replace function meta.lacked_columns(
  p_mapping meta.etl_mapping, p_site_id bigint, p_keys text[], p_columns text[]
) returns text[]
language plpgsql stable set search_path = '' as $$
declare
  v_tests text := (
    select string_agg(format('case when count(%s) = 0 then %L end', meta.raw_name(a.attnum), a.attname), ', ')
    from pg_attribute a where a.attrelid = p_mapping.target::regclass and a.attname = any (p_columns::name[]));
  v_lacked text[];
begin
  execute format('select array_remove(array[%s]::text[], null) from (%s) v where not _deleted having count(*) > 0',
    v_tests, meta.versions_sql(p_mapping, p_keys is not null))
  into v_lacked using p_site_id, p_keys;
  return v_lacked;
end $$;

comment on function meta.lacked_columns is
  'Those of some mapped columns whose field no version of the keys (NULL: all) has. NULL if there is no version.';
