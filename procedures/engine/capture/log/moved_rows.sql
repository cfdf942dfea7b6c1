-- A log entry with those rows of a parent's entries that may have taken their children to another site, as they were
-- before and after. A row that merely comes or goes is left out: its children's own entries tell of that.
create or replace function meta.moved_rows(p_table_name text, p_entries meta.etl_change[])
returns meta.etl_change language plpgsql stable set search_path = pg_catalog, pg_temp
set jit = off -- The estimates would have the query compiled.
as $$
declare
  v_identity text[] := array(select name from meta.captured_columns(p_table_name) where use = 'identity');
  v_place text[] := array(select distinct name from meta.captured_columns(p_table_name) where use in ('site', 'link'));
  v_columns text[] := array(select distinct unnest(v_identity || v_place));
  v_entry meta.etl_change;
begin
  execute concat('
    with logged as (
      select entry.ordinality as "strata entry", r."strata side", ', meta.column_list(v_columns, 'r.'), ',
        sum(r."strata side") over (partition by entry.ordinality) = 0 as "strata is update"
      from ', meta.changed_rows_sql(p_table_name, null), '
    ), updated as (
      -- An old and a new row in the same place cancel out. Rows that were logged roughly have no side, and all count.
      select ', meta.column_list(v_place), ' from logged where "strata is update" is not false
      group by "strata entry", ', meta.column_list(v_columns), ' having sum("strata side") is distinct from 0
    ), put_back as (
      -- Deleted, and now elsewhere. That is also how a row moves between partitions.
      select v.* from logged as was
      join ', p_table_name, ' as t
        on (', meta.column_list(v_identity, 't.'), ') = (', meta.column_list(v_identity, 'was.'), ')
      cross join lateral (
        values (', meta.column_list(v_place, 'was.'), '), (', meta.column_list(v_place, 't.'), ')) as v
      where not was."strata is update" and was."strata side" < 0
        and (', meta.column_list(v_place, 't.'), ') is distinct from (', meta.column_list(v_place, 'was.'), ')
    )
    select json_agg(moved.*) from (table updated union table put_back) as moved')
  into v_entry.rows using p_entries;
  return v_entry;
end $$;
