-- Makes a table equal to the copy that meta.begin_rewrite gave for it, by statements that any subscriber can follow.
create or replace function meta.end_rewrite(p_table regclass, p_written regclass, p_has_changed boolean)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  if p_written = p_table then
    return;
  elsif p_has_changed then
    execute format('truncate %s', p_table);
    execute meta.copy_rows_sql(p_written, p_table);
  end if;
  execute format('drop table %s', p_written);
end $$;
