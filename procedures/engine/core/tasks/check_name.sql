create or replace function meta.check_name(p_kind text, p_name text, p_valid text[])
returns void language plpgsql immutable set search_path = pg_catalog, pg_temp as $$
begin
  if p_name is null or not p_name = any (p_valid) then
    raise exception 'unknown % "%": choose from %', p_kind, p_name,
      coalesce((select string_agg(distinct name, ', ' order by name) from unnest(p_valid) as name),
        '(none is registered)')
      using errcode = 'invalid_parameter_value';
  end if;
end $$;
