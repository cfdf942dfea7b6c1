-- Refuses to blank a field in which a mapping needs a value. It would set the record aside, and its amounts with it.
create or replace function meta.check_takes_blanks(p_place meta.etl_person_place)
returns void language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_blanked text := (
    select '^(' || string_agg(replace(meta.regexp_for(path), '\*', '[^.]*'), '|') || ')(\.|$)'
    from unnest(p_place.blanked) as path);
  v_column record;
begin
  for v_column in
    select m.target, c.*
    from meta.etl_mapping as m, meta.mapped_columns(m, 'UTC') as c
    where format('ods.%I', m.entity) = p_place.table_name and m.rows_from is null
      and v_blanked is not null and exists (select from unnest(meta.field_names(c.api_field)) as f where f ~* v_blanked)
  loop
    if exists (
      select from meta.bad_values(
        meta.column_check_sql(v_column.target::regclass, v_column.column_name, v_column.typed_sql, v_column.raw),
        v_column.raw, '{""}'))
    then
      raise exception 'erasing a % blanks the field % of %, but %.% takes no blank',
        p_place.kind, v_column.api_field, p_place.table_name, v_column.target, v_column.column_name
        using errcode = 'invalid_parameter_value',
          hint = 'Map it with the need "presence", to a column that may be NULL.';
    end if;
  end loop;
end $$;
