-- Where in a user's routine an error arose, in brackets, from its context. NULL if that names none.
create or replace function meta.error_place(p_context text)
returns text language sql immutable set search_path = pg_catalog, pg_temp as $$
  select '(' || substring(p_context from '(?n)^(?:PL/pgSQL|SQL) function (?!meta\.).*$') || ')'
$$;
