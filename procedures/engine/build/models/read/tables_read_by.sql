-- The tables that a query turns out to read when it is run. An error ends the search; the model's run will report it.
create or replace function meta.tables_read_by(p_query text)
returns text[] language plpgsql set search_path = public, pg_temp as $$
declare
  v_before text[] := meta.tables_read();
  v_after text[];
begin
  begin
    execute format(e'explain (analyze, timing off) (%s\n)', p_query);
    v_after := meta.tables_read();
    raise sqlstate 'ST006'; -- Undoes whatever its functions did.
  exception when others then
    null;
  end;
  return array(select unnest(v_after) except select unnest(v_before));
end $$;
