-- The marks for log entries that have rows. Raises a data error if they cannot be read as the watch now needs them,
-- which happens to those written just before it or the table was changed.
create or replace function meta.marks_of_rows(p_table_name text, p_sites meta.etl_site[], p_entries meta.etl_change[])
returns setof meta.etl_mark language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_needed text[] := meta.placing_columns(p_table_name);
  v_site_followers text[] := array(
    select task_code || ' ' || source from meta.watch_readers where table_name = p_table_name and follows_only_site);
begin
  if exists (select from unnest(p_entries) as e, unnest(v_needed) as name where e.rows::json -> 0 -> name is null) then
    raise data_exception;
  elsif (select end_column from meta.etl_table where table_name = p_table_name) is null then
    return query
    select m.* from meta.changed_spans(p_table_name, p_sites, p_entries) as c,
      meta.marks_of_span(p_table_name, c.site, c.span, c.keys, false) as m
    where m.task_code || ' ' || m.source <> all (v_site_followers);
  else
    return query
    select m.* from meta.changed_periods(p_table_name, p_sites, p_entries) as c,
      meta.marks_of_span(p_table_name, c.site, c.span, c.keys, true) as m;
  end if;

  -- They redo all keys at both sites: a child may have been deleted since the move, so its keys cannot be looked up.
  if v_site_followers <> '{}' then
    return query
    select m.* from meta.changed_spans(p_table_name, p_sites, array[meta.moved_rows(p_table_name, p_entries)]) as c,
      meta.marks_of_span(p_table_name, c.site, '{(,)}', null, false) as m
    where m.task_code || ' ' || m.source = any (v_site_followers);
  end if;
end $$;
