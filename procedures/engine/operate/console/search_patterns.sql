-- The patterns that a text in lower case must all be like, to have every word of a search. Dots and underscores part
-- words too, so that a column is found as table.column and in plain words. A plural finds its singular.
create or replace function meta.search_patterns(p_search text)
returns text[] language sql immutable parallel safe set search_path = pg_catalog, pg_temp as $$
  select array(
    select '%' || regexp_replace(regexp_replace(word, '(?<=[a-z]{3})s$', ''), '[%\\]', '\\\&', 'g') || '%'
    from regexp_split_to_table(lower(p_search), '[\s._,"，。　]+') as word where word <> '')
$$;
