-- The value at a dotted path in a record, in any letter case; NULL if there is none.
create or replace function meta.field_at(p_record jsonb, p_path text)
returns jsonb language plpgsql immutable strict set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan -- Inside a window, it would be planned anew for each row.
as $$
declare
  v_value jsonb := p_record;
  v_step text;
begin
  foreach v_step in array string_to_array(p_path, '.') loop
    if jsonb_typeof(v_value) is distinct from 'object' then
      return null;
    end if;
    v_value := coalesce(v_value -> v_step,
      (select value from jsonb_each(v_value) where lower(key) = lower(v_step) limit 1));
  end loop;
  return v_value;
end $$;
