-- Gives a model's column another type. Values that cannot be cast are NULL until the model has run.
create or replace function meta.retype_column(p_table regclass, p_column meta.model_column)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_start text := format('alter table %s alter %I type %s %s using ',
    p_table, p_column.name, p_column.type, 'collate ' || p_column.collation_name);
begin
  execute v_start || format('%I::%s', p_column.name, p_column.type);
exception when cannot_coerce or data_exception or integrity_constraint_violation then
  execute v_start || 'null';
end $$;
