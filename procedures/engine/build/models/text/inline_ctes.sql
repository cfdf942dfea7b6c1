-- Printed SQL in which every CTE may be inlined. One that is used twice would otherwise be computed whole.
create or replace function meta.inline_ctes(p_sql text)
returns text language sql immutable set search_path = pg_catalog, pg_temp as $$
  select string_agg(
    case when token = 'AS' and bracket = '(' and space ~ '^\n' then 'AS NOT MATERIALIZED' else token end,
    '' order by place)
  from (
    select *, lead(token, 2) over (order by place) as bracket, lead(token, 3) over (order by place) as space
    from meta.sql_tokens(p_sql)) as t
$$;
