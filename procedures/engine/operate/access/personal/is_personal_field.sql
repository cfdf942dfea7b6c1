-- Whether a field of JSON is personal: as the owner has said of any field or column of that name, or else by the name.
create or replace function meta.is_personal_field(p_field text)
returns boolean language sql stable set search_path = pg_catalog, pg_temp as $$
  select coalesce(
    (select bool_or(is_personal) from meta.etl_personal_column
     where lower(split_part(column_name, '.', -1)) = lower(p_field) and (is_personal or column_name like '%.%')),
    meta.sounds_personal(p_field, 'text'::regtype) or meta.sounds_free_form(p_field, 'text'::regtype))
$$;
