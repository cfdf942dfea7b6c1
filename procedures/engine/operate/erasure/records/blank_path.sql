-- A value with null at a path. A step matches in any letter case, with * for any text, and leads through arrays.
create or replace function meta.blank_path(p_value jsonb, p_steps text[])
returns jsonb language plpgsql immutable set search_path = pg_catalog, pg_temp as $$
declare
  v_pattern text := replace(regexp_replace(p_steps[1], '[_%\\]', '\\\&', 'g'), '*', '%');
begin
  if cardinality(p_steps) = 0 then
    return 'null';
  elsif jsonb_typeof(p_value) = 'array' then
    return (
      select coalesce(jsonb_agg(meta.blank_path(value, p_steps) order by ordinality), '[]')
      from jsonb_array_elements(p_value) with ordinality);
  elsif jsonb_typeof(p_value) = 'object' then
    return p_value || (
      select coalesce(jsonb_object_agg(key, meta.blank_path(value, p_steps[2:])), '{}')
      from jsonb_each(p_value) where key ilike v_pattern);
  end if;
  return p_value;
end $$;
