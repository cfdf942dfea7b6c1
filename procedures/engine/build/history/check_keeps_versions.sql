-- Refuses to give a history's column a type that cannot hold what its versions say.
create or replace function meta.check_keeps_versions(p_history meta.etl_copy, p_wanted meta.model_column)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_type text := meta.column_type(p_history.table_oid, p_wanted.name);
  v_value text := quote_ident(p_wanted.name);
  v_loses boolean;
begin
  begin
    execute format('select exists (select from %s where %s is distinct from %s)', p_history.table_oid,
      meta.comparable_sql(p_history.table_oid, p_wanted.name, v_value),
      meta.comparable_sql(p_history.table_oid, p_wanted.name, format('%s::%s::%s', v_value, p_wanted.type, v_type)))
    into v_loses;
  exception when cannot_coerce or data_exception or integrity_constraint_violation then
    v_loses := not meta.is_empty(p_history.table_oid);
  end;
  if v_loses then
    raise exception 'the column % of % has the type % now, which cannot hold what the history % has in it',
      p_wanted.name, p_history.source, p_wanted.type, p_history.table_name
      using errcode = 'datatype_mismatch', hint = format(
        'Convert that column yourself, or keep it under another name: alter table %s rename %I to %I.',
        p_history.table_name, p_wanted.name, p_wanted.name || '_old');
  end if;
end $$;
