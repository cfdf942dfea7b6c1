-- The functions, written name(), that the console may call for a login, and that may show a column which the owner has
-- made personal; and the console's views that call them, since it reads those as the owner. Its functions themselves
-- heed the columns that are personal by their names.
create or replace function meta.revealing_functions(p_withheld meta.withheld_columns[])
returns setof text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_marked meta.withheld_columns[] := array(
    select w from unnest(p_withheld) as w
    where not is_free_form and not meta.sounds_personal(column_name, 'text'::regtype));
  v_names text := (select string_agg(distinct meta.regexp_for_word(column_name), '|') from unnest(v_marked));
begin
  if v_names is null or not exists (select from meta.console_login) then
    return;
  end if;
  return query
  with function as materialized (
    select oid, meta.code_behind(array[oid]) as code from pg_proc
    where prokind = 'f' and pronamespace in (select oid from pg_namespace where nspname in ('dws', 'dm', 'ads'))
      and provolatile <> 'i' and prorettype <> 'trigger'::regtype
  ), revealing as materialized (
    select oid from function
    where case when code ~* v_names then
      meta.code_reveals(code, array(select meta.relations_reached('pg_proc', oid)), null, v_marked) end
  )
  select oid::regproc::text || '()' from revealing
  union
  select oid::regclass::text from pg_class
  where case when relkind = 'v' and relname like '%console\_%' and meta.holds_data(relnamespace)
    then meta.functions_under(oid) && array(table revealing) end;
end $$;
