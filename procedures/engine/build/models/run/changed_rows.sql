-- The changed rows of one source among a model's keys, as an array of objects.
create or replace function meta.changed_rows(p_keys text[], p_source text)
returns jsonb language plpgsql immutable set search_path = pg_catalog, pg_temp as $$
begin
  return (
    select '[' || string_agg(substr(key, length(p_source) + 2), ',') || ']'
    from unnest(p_keys) as key where starts_with(key, p_source || ' {'));
end $$;
