-- The materialised views that are made from a kind of person's places and that no task refreshes, sources first.
create or replace function meta.stored_views_with_person(p_kind text)
returns regclass[] language plpgsql stable set search_path = pg_catalog, pg_temp set jit = off as $$
begin
  return array(
    with recursive link as materialized (
      select * from meta.made_from
    ), made (table_name, steps) as (
      select table_name collate "default", 0 from meta.person_places where kind = p_kind
      union
      select link.table_name collate "default", steps + 1 from made join link on link.source = made.table_name
      where steps < 50 -- Tables may be made from each other.
    )
    select c.oid from made join pg_class as c on c.oid::regclass::text = made.table_name
    where c.relkind = 'm' and c.relispopulated and made.table_name not in (select table_name from meta.written_tables)
    group by c.oid order by max(steps), c.oid);
end $$;
