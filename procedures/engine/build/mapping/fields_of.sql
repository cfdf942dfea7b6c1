create or replace function meta.fields_of(p_object json, p_paths text[], p_may_be_blanked boolean, p_prefix text)
returns table (path text, text_value text)
language plpgsql immutable parallel safe set search_path = '' as $$
declare
  v_name text;
  v_value json;
begin
  for v_name, v_value in select * from json_each(p_object) loop
    path := p_prefix || v_name;
    if lower(path) = any (p_paths) then
      text_value := coalesce(v_value #>> '{}', '');
      return next;
    end if;
    if json_typeof(v_value) = 'object'
      and strpos(',' || array_to_string(p_paths, ','), ',' || lower(path) || '.') > 0
    then
      return query select * from meta.fields_of(v_value, p_paths, p_may_be_blanked, path || '.');
    elsif p_may_be_blanked and json_typeof(v_value) = 'null' then
      return query
      select inner_path, '' from unnest(p_paths) inner_path where starts_with(inner_path, lower(path) || '.');
    end if;
  end loop;
end $$;

comment on function meta.fields_of is
  'The members of a JSON object, at any depth, that have one of the paths: lower-case names joined by dots. '
  'Each comes with its path as the object spells it.';
