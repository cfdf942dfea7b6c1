-- One short try at a statement of meta.surplus_triggers. False if the table was busy.
create or replace function meta.drop_surplus(p_statement text)
returns boolean language plpgsql set search_path = pg_catalog, pg_temp
set jit = off -- The estimates for its functions would have it compiled.
as $$
declare
  v_surplus record;
begin
  select * into v_surplus from meta.surplus_triggers where statement = p_statement;
  -- Should the table have been watched again meanwhile, it has the triggers once more after its next review.
  if not found then
    return true;
  elsif not meta.drop_as_guest(p_statement, v_surplus.function_name, v_surplus.on_table) then
    return false;
  end if;
  delete from meta.etl_change where table_name not in (select table_name from meta.etl_watch where is_active)
    and p_statement like 'drop function%';
  return true;
end $$;
