-- meta.table_layout for a type: the labels of an enum or the fields of a composite, also under an array or a domain.
create or replace function meta.type_layout(p_type oid)
returns text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return (
    select case
      when typtype = 'e' then array(select enumlabel from pg_enum where enumtypid = p_type order by enumsortorder)::text
      when typtype = 'c' then meta.table_layout(typrelid)
      when typtype = 'd' then meta.type_layout(typbasetype)
      when typelem <> 0 then meta.type_layout(typelem) end
    from pg_type where oid = p_type);
end $$;
