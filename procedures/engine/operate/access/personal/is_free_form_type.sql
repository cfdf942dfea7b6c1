-- meta.sounds_free_form for a type of the user's or an extension's. A row is a document too.
create or replace function meta.is_free_form_type(p_name text, p_type oid)
returns boolean language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_type record;
begin
  select typname, typtype, typcategory, coalesce(nullif(typbasetype, 0), typelem) as inner_type into v_type
  from pg_type where oid = p_type;
  if v_type.typtype = 'd' or v_type.typcategory = 'A' then
    return meta.sounds_free_form(p_name, v_type.inner_type);
  end if;
  return v_type.typtype = 'c' or v_type.typname = 'hstore'
    or v_type.typcategory = 'S' and meta.sounds_free_form(p_name, 'text'::regtype);
end $$;
