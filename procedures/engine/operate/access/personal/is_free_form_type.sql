-- meta.sounds_free_form for a type of the user's or an extension's. A row is a document too, unless it holds only
-- numbers whose names say nothing personal.
create or replace function meta.is_free_form_type(p_name text, p_type oid)
returns boolean language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_type record;
begin
  select typname, typtype, typcategory, typrelid, coalesce(nullif(typbasetype, 0), typelem) as inner_type into v_type
  from pg_type where oid = p_type;
  if v_type.typtype = 'd' or v_type.typcategory = 'A' then
    return meta.sounds_free_form(p_name, v_type.inner_type);
  elsif v_type.typtype = 'c' then
    return exists (
      select from pg_attribute as a join pg_type as t on t.oid = a.atttypid
      where a.attrelid = v_type.typrelid and a.attnum > 0
        and (t.typcategory <> 'N' or meta.sounds_personal(a.attname, a.atttypid)));
  end if;
  return v_type.typname = 'hstore' or v_type.typcategory = 'S' and meta.sounds_free_form(p_name, 'text'::regtype);
end $$;
