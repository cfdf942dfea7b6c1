-- Why changes to watched tables go unnoticed, and what to do. It has the owner's rights, since those are what count.
create or replace function meta.watch_faults()
returns table (table_name text, message text, advice text)
language plpgsql stable security definer set search_path = pg_catalog, pg_temp as $$
#variable_conflict use_column
declare
  v_watch meta.etl_watch;
  v_table regclass;
  v_cause text;
begin
  for v_watch in select * from meta.etl_watch order by table_name loop
    v_table := meta.table_behind(meta.find_table(v_watch.table_name));
    v_cause := null;
    if not v_watch.is_active then
      v_cause := 'it is no longer watched';
      advice := 'call etl.watch for it, or take it out of depends_on';
    elsif v_table is null or (select relkind not in ('r', 'p') from pg_class where oid = v_table) then
      v_cause := 'there is no such table, or it may not be reached';
      advice := 'create it again, or watch the table that has taken its place';
    else
      select f.cause, f.advice into v_cause, advice
      from (
        select * from meta.read_faults(v_watch.table_name, v_table)
        union all
        select * from meta.capture_faults(v_watch, v_table)) as f
      limit 1;
    end if;

    if v_cause is not null then
      table_name := v_watch.table_name;
      message := format('changes to %s go unnoticed: %s', table_name, v_cause);
      return next;
    end if;
  end loop;
end $$;
