-- A query that gives all columns of one table, by a star or by "table", with their names written out. Any other is
-- returned as it is.
create or replace function meta.without_star(p_query text)
returns text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_parts text[] := regexp_match(p_query, '^(?:select\s+(?:\w+\.)?\*\s+from|table)\s+(((?:\w+\.)?\w+)'
    '(?:\s+(?:as\s+)?\w+)?(?:\s+(?:where|order|on\s+conflict)\M.*|\s*))$');
begin
  return coalesce((
    select 'select ' || string_agg(lower(attname), ', ' order by attnum) || ' from ' || v_parts[1]
    from pg_attribute
    where attrelid = meta.find_table(meta.qualified(v_parts[2])) and attnum > 0 and not attisdropped), p_query);
end $$;
