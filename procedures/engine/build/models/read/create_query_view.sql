-- Has PostgreSQL read a query, as a temporary view. A lasting one would keep the application from altering its tables.
-- As for a procedure, a name without a schema is in public. The brackets keep a second statement out.
create or replace function meta.create_query_view(p_query text)
returns regclass language plpgsql set search_path = public, pg_temp
set client_min_messages = error -- Citus would warn that its nodes do not get the view.
as $$
begin
  drop view if exists pg_temp.strata_query;
  execute format(e'create temporary view strata_query as (%s\n)', p_query);
  return to_regclass('pg_temp.strata_query');
exception
  when duplicate_column then
    raise exception '%: give each column a name of its own, with "as"', sqlerrm using errcode = sqlstate;
  when invalid_table_definition then
    raise exception '%: cast the column to a type that a table can hold, or use to_jsonb', sqlerrm
      using errcode = sqlstate;
end $$;
