-- The right that reading a table or view takes; NULL if it is the owner's alone. Unless it is declared, one in dws, dm
-- or ads is for readers, but takes on the restrictions of what it is made from.
create or replace function meta.right_to(p_relation regclass)
returns text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_right text;
  v_restrictions text[];
begin
  select right_name into v_right from meta.declared_rights where table_name = p_relation::text;
  if found then
    return v_right;
  elsif p_relation::text like 'etl.console\_%' then
    return 'enqueuer';
  elsif (select relnamespace::regnamespace::text not in ('dws', 'dm', 'ads') from pg_class where oid = p_relation) then
    return null;
  end if;

  v_restrictions := meta.restrictions(p_relation);
  return case cardinality(v_restrictions)
    when 0 then 'reader'
    when 1 then nullif(v_restrictions[1], 'owner')
    else null -- No right covers two others.
  end;
end $$;
