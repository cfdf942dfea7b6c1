-- Params with each under its own name. Where it is given under several, the other names win, the last by the alphabet.
create or replace function meta.canonical_params(p_params jsonb)
returns jsonb language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  if p_params = '{}' then
    return p_params;
  end if;
  return (
    select jsonb_object_agg(coalesce(k.same_as, p.key), p.value order by k.same_as is not null, p.key collate "C")
    from jsonb_each(p_params) as p left join meta.etl_parameter as k on k.name = p.key);
end $$;
