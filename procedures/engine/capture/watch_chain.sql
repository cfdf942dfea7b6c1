-- A table's watch and those of its parent, grandparent and so on, in that order. The last has the rows' time.
create or replace function meta.watch_chain(p_table_name text)
returns setof meta.etl_watch language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_watch meta.etl_watch;
begin
  v_watch.parent := p_table_name;
  loop
    select * into v_watch from meta.etl_watch where table_name = v_watch.parent;
    exit when not found;
    return next v_watch;
  end loop;
end $$;
