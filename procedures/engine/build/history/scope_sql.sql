-- The condition that a table's row h is among those that a call of etl.apply_scd2 is about: of the site $1, and of the
-- keys $2.
create or replace function meta.scope_sql(p_table regclass, p_key_column text, p_has_sites boolean, p_has_keys boolean)
returns text language plpgsql stable set search_path = '' as $$
begin
  return concat_ws(' and ',
    format('h.%I is not null', p_key_column),
    case when p_has_sites then 'h.site_id = $1' end,
    case when p_has_keys
      then format('h.%I = any ($2::%s[])', p_key_column, meta.column_type(p_table, p_key_column)) end);
end $$;
