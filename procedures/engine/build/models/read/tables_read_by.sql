-- The tables that a query turns out to read when it is run. An error ends the search; the model's run will report it.
create or replace function meta.tables_read_by(p_query text)
returns text[] language plpgsql set search_path = public, pg_temp as $$
declare
  v_counts text[] := meta.scan_counts();
  v_tables text[] := '{}';
begin
  begin
    execute format(e'explain (analyze, timing off) (%s\n)', p_query);
    v_tables := meta.tables_read_since(v_counts);
    raise sqlstate 'ST006'; -- Undoes whatever its functions did.
  exception when others then
    null;
  end;
  return v_tables;
end $$;
