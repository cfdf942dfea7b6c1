-- Gives a copy's table its key as the primary key, unless it has that. A history's also has valid_from, and another
-- index allows one current version.
create or replace function meta.add_copy_keys(p_copy meta.etl_copy)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_key text[] := p_copy.key_columns || case p_copy.kind when 'history' then array['valid_from'] end;
  v_constraint name := (select conname from pg_constraint where conrelid = p_copy.table_oid and contype = 'p');
begin
  if meta.unique_key(p_copy.table_oid, v_key) @> v_key then
    return;
  end if;
  perform meta.check_target(p_copy.table_oid, v_key, false);
  execute format('alter table %s %s add primary key (%s)',
    p_copy.table_oid, 'drop constraint ' || quote_ident(v_constraint) || ',', meta.column_list(v_key));
  if p_copy.kind = 'history' then
    execute format('create unique index on %s (%s) where is_current',
      p_copy.table_oid, meta.column_list(p_copy.key_columns));
  end if;
end $$;
