-- The columns that a logged row must have: those that give it its time, or lead to its parent.
create or replace function meta.placing_columns(p_table_name text)
returns text[] language sql stable as $$
  select array_remove(array[t.time_column, t.end_column], null) || w.link_columns
  from meta.etl_table as t join meta.etl_watch as w using (table_name) where table_name = p_table_name
$$;
