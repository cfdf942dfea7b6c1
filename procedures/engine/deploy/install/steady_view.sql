-- Recreates a view from its own definition, as a dump and restore would. That can change its text, such as the
-- aliases in a union, which would otherwise look like a hot fix in the restored database.
create or replace function meta.steady_view(p_routine text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_definition text := case when p_routine not like '%)' then meta.definition(p_routine) end;
begin
  if v_definition is not null then
    execute v_definition;
  end if;
end $$;
