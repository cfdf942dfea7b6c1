-- Whether Strata's role can tell the days of a watched table's rows: it may read the table and all its parents.
create or replace function meta.is_readable(p_table_name text)
returns boolean language plpgsql stable set search_path = pg_catalog, pg_temp
set jit = off -- The estimates for its functions would have it compiled.
as $$
begin
  return not exists (
    select from meta.watch_chain(p_table_name) as w, meta.table_behind(meta.find_table(w.table_name)) as relation
    where relation is null or exists (select from meta.read_faults(w.table_name, relation)));
end $$;
