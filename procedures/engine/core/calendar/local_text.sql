-- Spells a local day or time for people, by a pattern of to_char. That alone would pass 1 BC off as the year 1.
create or replace function meta.local_text(p_local timestamp, p_pattern text)
returns text language sql stable set search_path = pg_catalog, pg_temp as $$
  select to_char(p_local, p_pattern) || case when p_local < '0001-01-01' then ' BC' else '' end
$$;
