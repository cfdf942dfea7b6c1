-- Puts an empty temporary table in place of each of a query's tables, and returns that query: strata_source_<n> for the
-- nth. They have no partitions, indexes or constraints, so that no proof rests on what may change. Only if the query
-- groups by a primary key do they get those.
create or replace function meta.create_stand_ins(p_sql text, p_tables text[])
returns text language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_key text;
begin
  for n in 1 .. cardinality(p_tables) loop
    execute format('create temporary table strata_source_%s as table %s with no data', n, p_tables[n]);
    p_sql := meta.replace_table(p_sql, p_tables[n], 'pg_temp.strata_source_' || n);
  end loop;

  if not meta.is_valid_query(p_sql) then
    for n in 1 .. cardinality(p_tables) loop
      v_key := (
        select pg_get_constraintdef(oid) from pg_constraint where conrelid = p_tables[n]::regclass and contype = 'p');
      if v_key is not null then
        execute format('alter table pg_temp.strata_source_%s add %s', n, v_key);
      end if;
    end loop;
  end if;
  return p_sql;
end $$;
