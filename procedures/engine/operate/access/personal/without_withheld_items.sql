-- A view's query without the items of its outermost SELECT that fill a withheld column. As in a procedure, a free-form
-- column takes only its namesake. PostgreSQL prints each such item on a line of its own, and indents those of
-- subqueries further.
create or replace function meta.without_withheld_items(p_view regclass, p_withheld meta.withheld_columns[])
returns text language sql stable set search_path = pg_catalog, pg_temp set quote_all_identifiers = off as $$
  select string_agg(line, e'\n') from string_to_table(pg_get_viewdef(p_view), e'\n') as line
  where not exists (
    select from unnest(p_withheld)
    where relation = p_view and line ~ format('^( SELECT|   ) ((\w+|"[^"]+")\.%s)?%s,?$',
      case when not is_free_form then '|\S.* AS ' end, meta.regexp_for(quote_ident(column_name))))
$$;
