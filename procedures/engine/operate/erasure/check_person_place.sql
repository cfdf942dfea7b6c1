-- Refuses a place from which nobody could be erased.
create or replace function meta.check_person_place(p_place meta.etl_person_place)
returns void language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_table regclass := to_regclass(p_place.table_name);
  v_endpoint meta.etl_endpoint := meta.endpoint_of(p_place);
  v_required name;
begin
  if v_table is null then
    raise exception 'the table %, in which a % appears, is gone', p_place.table_name, p_place.kind
      using errcode = 'undefined_table',
        hint = 'Declare its successor with etl.register_person, and call etl.unregister_person for this one.';
  elsif p_place.eraser is not null then
    perform (p_place.eraser || '(text, bigint)')::regprocedure;
  elsif v_endpoint.entity is not null then
    if p_place.id_field = '@parent' and v_endpoint.kind <> 'detail' then
      raise exception '% is not the detail of another entity, so it has no @parent', v_table
        using errcode = 'invalid_parameter_value';
    end if;
  elsif (select relkind from pg_class where oid = v_table) not in ('r', 'p') then
    raise exception '% is neither a table nor an ODS entity: name the table that holds its rows', v_table
      using errcode = 'wrong_object_type';
  else
    perform meta.check_column(v_table, name) from unnest(p_place.id_field || p_place.blanked) as name;
    select attname into v_required from pg_attribute
    where attrelid = v_table and attname = any (p_place.blanked) and attnotnull;
    if found then
      raise exception 'the column % of % is NOT NULL, so it cannot be blanked', v_required, v_table
        using errcode = 'invalid_parameter_value';
    end if;
  end if;
end $$;
