-- One short try at a statement that drops a function's triggers: all, or those on p_table and its parts.
create or replace function meta.drop_as_guest(p_statement text, p_function text, p_table regclass default null)
returns boolean language sql set search_path = pg_catalog, pg_temp as $$
  select meta.run_as_guest(array_agg(step), array_agg(lock_count))
  from meta.guest_steps(p_statement, array(
    select c.oid::regclass from pg_class as c
    where c.oid in (select tgrelid from pg_trigger where tgfoid = to_regproc(p_function))
      and (p_table is null or c.oid = p_table
        or c.relispartition and c.oid in (select part from meta.table_parts(p_table)))
    order by c.relispartition, c.oid), 'access exclusive')
$$;
