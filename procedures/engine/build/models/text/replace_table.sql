-- Printed SQL with something else in place of a table or view, under the same alias, wherever it is in a "from" list.
create or replace function meta.replace_table(p_sql text, p_table text, p_replacement text)
returns text language sql immutable set search_path = pg_catalog, pg_temp as $$
  with word as (
    select token, place, lag(token) over (order by place) as before, lead(token, 1, '') over (order by place) as after
    from meta.sql_tokens(p_sql) where token !~ '^\s'
  )
  select string_agg(case
    when t.token <> p_table or w.before not in ('FROM', 'JOIN', ',', '(') or w.after = '(' then t.token
    when w.after collate "C" ~ '^[a-z_"]' then p_replacement -- It has an alias already.
    else p_replacement || ' ' || quote_ident((parse_ident(p_table))[2]) end, '' order by t.place)
  from meta.sql_tokens(p_sql) as t left join word as w using (place)
$$;
