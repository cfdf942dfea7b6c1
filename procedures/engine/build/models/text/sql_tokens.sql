-- The tokens of SQL as PostgreSQL itself prints it, with keywords in upper case and no comments. A name with its
-- schema, or a column with its alias, is one token. Put together again, they give the same text.
create or replace function meta.sql_tokens(p_sql text)
returns table (token text, place bigint) language sql immutable set search_path = pg_catalog, pg_temp as $$
  select m[1], place
  from regexp_matches(p_sql,
    $re$'(?:[^']|'')*'|(?:"(?:[^"]|"")*"|\w[\w$]*)(?:\.(?:"(?:[^"]|"")*"|\w[\w$]*))?|\s+|.$re$, 'g'
  ) with ordinality as t (m, place)
$$;
