create or replace function meta.record_of(p_payload json, p_record_path text) returns json
language plpgsql immutable parallel safe set search_path = ''
set plan_cache_mode = force_generic_plan -- Inside a window, it would be planned anew for each row.
as $$
declare
  v_record json := p_payload;
  v_step text;
begin
  foreach v_step in array coalesce(string_to_array(p_record_path, '.'), '{}') loop
    v_record := (
      select e.value from json_each(v_record) e
      where lower(e.key) = lower(v_step) and json_typeof(e.value) = 'object' order by e.key = v_step desc limit 1);
  end loop;
  return coalesce(v_record, p_payload);
end $$;

comment on function meta.record_of is
  'The record inside a payload, at an endpoint''s record_path in any letter case; the payload itself when it is not '
  'wrapped.';
