-- Whether a relation stores any row. A plain view never does.
create or replace function meta.has_own_rows(p_relation regclass)
returns boolean language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_has_rows boolean := false;
begin
  if exists (select from pg_class where oid = p_relation and relkind in ('r', 'p', 'm') and relispopulated) then
    execute format('select exists (select 1 from %s)', p_relation) into v_has_rows;
  end if;
  return v_has_rows;
exception when insufficient_privilege then
  return true;
end $$;
