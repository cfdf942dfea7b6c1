-- The statements of meta.surplus_triggers in order, with every name in them spelt with its schema.
create or replace function meta.surplus_statements()
returns text[] language plpgsql stable set search_path = pg_catalog, pg_temp
set jit = off -- The estimates for its functions would have it compiled.
as $$
begin
  return array(select statement from meta.surplus_triggers order by is_last, statement);
end $$;
