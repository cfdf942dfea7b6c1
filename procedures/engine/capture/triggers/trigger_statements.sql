-- The statements that create a watched table's trigger, and that have it fire as meta.wanted_triggers says.
create or replace function meta.trigger_statements(
  p_table_name text, p_part regclass, p_name name, p_definition text, p_firing "char")
returns table (creating text, enabling text) language sql stable set search_path = pg_catalog, pg_temp as $$
  select format('create trigger %I %s execute function %s()',
      p_name, p_definition, meta.capture_function(p_table_name)),
    format('alter table %s enable %strigger %I',
      p_part, case p_firing when 'A' then 'always ' when 'R' then 'replica ' end, p_name)
$$;
