create or replace function meta.check_sample(p_entity text, p_time_zone text, p_payloads json[])
returns table (is_fault boolean, message text)
language plpgsql stable
set search_path = pg_catalog, pg_temp
as $$
declare
  v_record_path text := (select e.record_path from meta.etl_endpoint e where e.entity = p_entity);
  v_mapping meta.etl_mapping;
  v_records json[];
  v_names text[];
  v_column record;
  v_values text[];
  v_likely text;
begin
  for v_mapping in select * from meta.etl_mapping m where m.entity = p_entity order by m.task_code loop
    execute format('select array(select %s(meta.record_of(p, $2)) from unnest($1) p)',
      coalesce(v_mapping.rows_from::regproc::text, ''))
    into v_records using p_payloads, v_record_path;
    v_names := array(
      select distinct json_object_keys(r) from unnest(v_records) r where json_typeof(r) = 'object' order by 1);
    continue when v_names = '{}';

    for v_column in
      select c.*, f.need
      from meta.mapped_columns(v_mapping, p_time_zone) c
      join meta.etl_field f on f.task_code = v_mapping.task_code and f.column_name = c.column_name
      where c.api_field <> '@key'
    loop
      v_values := array(
        select distinct value
        from unnest(v_records) r,
          lateral (select (array_remove(meta.pick_fields(r, meta.field_names(v_column.api_field)), null))[1]) v (value)
        where json_typeof(r) = 'object' and value is not null);

      if v_values = '{}' then
        continue when v_column.need = 'optional' and v_mapping.rows_from is not null; -- Lines are of several kinds.
        v_likely := (select min(n) from unnest(v_names) n
          where replace(lower(n), '_', '') = any(meta.field_names(replace(lower(v_column.api_field), '_', ''))));
        return query select v_column.need <> 'optional', format(
          'no record has "%s", for %s.%s. %s: '
          'update meta.etl_field set api_field = %L where task_code = %L and column_name = %L',
          v_column.api_field, v_mapping.target, v_column.column_name,
          case
            when v_likely is null then format('They have: %s. If it is one of those', array_to_string(v_names, ', '))
            else 'It is probably spelt otherwise'
          end,
          coalesce(v_likely, '...'), v_mapping.task_code, v_column.column_name);
      else
        return query
        select count(*) = cardinality(v_values), format(
          '%s.%s cannot be read from "%s": %s. Check its api_field and reader in meta.etl_field',
          v_mapping.target, v_column.column_name, v_column.api_field, min(b.reason))
        from meta.bad_values(v_column.typed_sql, v_column.raw, v_values) b
        having count(*) > 0;
      end if;
    end loop;
  end loop;
end $$;

comment on function meta.check_sample is
  'Holds an entity''s mappings against real payloads, and says which fields are absent or unreadable.';
