-- One short try at a statement of meta.surplus_triggers. False if the table was busy.
create or replace function meta.drop_surplus(p_statement text)
returns boolean language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  -- Should the table have been watched again meanwhile, it has the triggers once more after its next review.
  if p_statement <> all (meta.surplus_statements()) then
    return true;
  elsif not meta.run_as_guest(array[p_statement]) then
    return false;
  end if;
  delete from meta.etl_change where table_name not in (select table_name from meta.etl_watch where is_active)
    and p_statement like 'drop function%';
  return true;
end $$;
