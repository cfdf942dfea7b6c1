-- Creates a copy's or a history's table, with its source's columns and types but none of its constraints or defaults.
create or replace function meta.create_copy_table(p_copy meta.etl_copy)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  execute format('create table %s as select * from %s with no data', p_copy.table_name, p_copy.source);
  if p_copy.kind = 'history' then
    execute format($sql$
      alter table %s add valid_from timestamptz not null, add valid_to timestamptz not null,
        add is_current boolean not null$sql$,
      p_copy.table_name);
  end if;
  execute format('comment on table %s is %L', p_copy.table_name, format('A %s of %s.', p_copy.kind, p_copy.source));
end $$;
