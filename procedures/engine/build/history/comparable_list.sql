-- meta.column_list, with each column in the form of meta.comparable_sql.
create or replace function meta.comparable_list(p_table regclass, p_columns text[], p_prefix text default '')
returns text language plpgsql stable set search_path = '' set plan_cache_mode = force_generic_plan as $$
begin
  return (
    select string_agg(meta.comparable_sql(p_table, c.name, p_prefix || quote_ident(c.name)), ', ' order by c.n)
    from unnest(p_columns) with ordinality as c (name, n));
end $$;
