-- A statement that locks some tables, as steps for meta.run_as_guest, each with the number of locks that it may wait
-- for. Where Strata's role may, it locks the tables one by one beforehand, so that any of them can have all the time.
create or replace function meta.guest_steps(p_statement text, p_tables regclass[], p_lock_mode text)
returns table (step text, lock_count integer) language sql stable set search_path = pg_catalog, pg_temp as $$
  with lockable as (
    select t.name, t.place
    from unnest(p_tables) with ordinality as t (name, place)
    join pg_class as c on c.oid = t.name
    where cardinality(p_tables) > 1 and c.relkind <> 'f' and has_schema_privilege(c.relnamespace, 'usage')
      and has_table_privilege(c.oid, 'update, delete, truncate')
  )
  select step, lock_count
  from (
    select format('lock table only %s in %s mode', name, p_lock_mode), 1, place from lockable
    union all
    select p_statement, greatest(cardinality(p_tables) - count(*), 1)::integer, null from lockable
  ) as s (step, lock_count, place)
  order by place nulls last
$$;
