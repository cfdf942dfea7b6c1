-- The table to write in place of one: itself, or a copy of it if meta.stalls_subscribers. meta.end_rewrite follows.
create or replace function meta.begin_rewrite(p_table regclass)
returns regclass language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  if not meta.stalls_subscribers(p_table) then
    return p_table;
  end if;
  execute format('lock table %s in share row exclusive mode', p_table);
  execute format('create temporary table strata_rewritten as table %s', p_table);
  return to_regclass('pg_temp.strata_rewritten');
end $$;
